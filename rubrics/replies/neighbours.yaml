# Bins, nearest neighbours and standard units.
binning:
  title: Why group the balances before plotting?
  asked: ["Why group the balances before plotting?"]
  about: event
  reply:
    - >-
      One row is only a yes or a no, so plotting every row gives two stripes, at 0 and at 1. When hardly any two values
      are equal, you must group similar ones to get a rate that you can plot.
    - >-
      A *bin* is such a group. With bins 100 wide, rounding down puts 1,200 and 1,299 in the same one, named after where
      it starts. Rounding to the nearest would only shift the edges.
    - >-
      A bin's *rate* is its yeses divided by its rows, so 0.3 means 30 in every 100. That estimates the probability for
      someone in the bin. You lose the detail within each bin, and gain a visible pattern.
  again: >-
    One person cannot show you a chance, because the thing either happened to them or did not. Gather a hundred similar
    people, count how many it happened to, and now you have a chance. Bins are just the buckets that gather the similar
    people.
  example: >-
    Group students by hours of revision. If 4 of the 10 who did 0 to 5 hours pass, that bin's rate is 0.4. If 18 of the
    20 in the next bin pass, its rate is 0.9.
  then: [probability, group_by, mean_of_booleans, logistic]

nearest_neighbours:
  title: What is k-nearest neighbours?
  asked: ["What is k-nearest neighbours?"]
  about: event
  reply:
    - >-
      It predicts a new case from the past cases that are most like it. Those are its *neighbours*, and *k* is how many
      of them you consult. Each one votes for its own outcome, and the commonest outcome is the prediction.
    - >-
      "Most like it" means the smallest distance, when each case is a point placed by its features. NN is short for
      nearest neighbours. With k = 1, written 1-NN, you simply copy the outcome of the closest case. With 5-NN, the
      closest five vote. No equation is fitted. The past cases with known outcomes, called the *training* rows, are
      themselves the model.
  again: >-
    It is asking around. To guess whether you will like a film, find the few friends whose taste is closest to yours,
    and ask if they liked it. If most did, guess that you will too. The number of friends that you ask is k.
  example: >-
    Will a flat be let within a week? Of the three past flats closest to it in size and rent, two were and one was not.
    So 3-NN predicts that it will.
  then: [distance, choosing_k, why_standardize, knn_or_logit]

distance:
  title: What is Euclidean distance?
  asked: ["What is Euclidean distance?"]
  reply:
    - >-
      Euclidean distance is the straight-line distance between two points, as a ruler would measure it. It is the square
      root of the sum of the squared gaps, with one gap for each feature. The smaller it is, the more alike the two
      cases are.
    - >-
      This is Pythagoras: gaps of 3 and 4 give 9 + 16 = 25, and a distance of 5. Squaring stops a negative gap from
      cancelling a positive one, so the order of subtraction does not matter. The root brings you back to the original
      scale, without changing which case is nearest.
    - >-
      Other measures exist. *Manhattan* distance adds the sizes of the gaps, giving 7, and can pick different
      neighbours.
  again: >-
    Put both cases on a map, with one feature running east and the other north. If a shop is 3 km east and 4 km north of
    you, the walk along the streets is 7 km, but a bird flies only 5. Euclidean distance is the bird's.
  example: >-
    From (1, 2) to (7, 10), the gaps are 6 and 8. Their squares are 36 and 64, which add up to 100, so the distance is
    10.
  then: [powers, why_standardize, nearest_neighbours, standard_units]

choosing_k:
  title: How do I choose k?
  about: event
  reply:
    - >-
      In practice you try several values of k, and keep the one that predicts best on rows that were held out of
      training. {% if exercise.code %}In an exercise, use the k that the task gives.{% endif %}
    - >-
      A small k follows the closest cases, flukes included. A large k is steadier, but gives votes to cases that are
      less and less alike. If every row votes, you always get the commonest outcome.
    - >-
      So k = 1 and k = 5 can disagree with no mistake in either, because the next four neighbours outvote the first.
      That marks a close call, and one case cannot show which k is better.
  again: >-
    Ask one person about a restaurant, and you may get their one bad night. Ask the whole city, and most have never been
    near it. You want enough voices to drown out a fluke, and few enough that they all know the place. Testing finds
    that middle.
  example: >-
    The five days most like today were, nearest first, dry, wet, wet, dry and wet. With k = 1 you predict dry. With k =
    5 you predict wet, by three votes to two.
  then: [odd_k, train_test, overfitting, nearest_neighbours]

odd_k:
  title: Why should k be odd?
  asked: ["Why should k be odd?"]
  about: event
  reply:
    - >-
      With two outcomes, an odd k means that the vote cannot be tied. Four neighbours can split two against two, but
      five must give one side at least three. An even k is allowed, but needs a rule for ties, such as following the
      nearest neighbour. With three or more outcomes, even an odd k can tie.
    - >-
      A tie in *distance* is another matter. It counts only when two cases are equally far away and there is room for
      just one of them. Code usually takes whichever comes first. With measured values this is rare, and you can leave
      it be unless a task gives a rule.
  again: >-
    It is why a panel has three or five judges and not four. Each judge says yes or no, and with an odd number one side
    always has more. You get a decision every time, without tossing a coin.
  example: >-
    Four friends choosing between pizza and curry can be stuck at two each. Bring a fifth, and the closest that the vote
    can be is three to two.
  then: [choosing_k, count_values, nearest_neighbours]

standard_units:
  title: What are standard units?
  asked: ["What are standard units?"]
  reply:
    - >-
      Standard units, also called z-scores, say how many standard deviations (SDs) a value lies from its column's mean.
      That is the value minus the mean, divided by the SD, which is the column's typical spread. So 0 is average, and
      1.5 is one and a half SDs above it.
    - >-
      {% if fit and not exercise.code %}Here `{{ x }}` has a mean of {{ x.mean }} and an SD of {{ x.sd }}, so {{ x.mean
      + x.sd }} is about 1 in standard units.{% endif %}
    - >-
      A negative value only means below average. The original units cancel out, so columns in money, years or shares
      become comparable. A column whose name ends in `_su` has already been converted.
  again: >-
    It swaps "how much?" for "how unusual?" Zero is ordinary, 1 is somewhat high, 2 is unusually high, and minus 2 is
    unusually low. That reads the same for heights, prices or marks, which is what lets you set one beside another.
  example: >-
    An exam has a mean of 60 and an SD of 10. A mark of 75 is 1.5 in standard units, and a mark of 55 is −0.5.
  then: [why_standardize, training_only, ddof]

why_standardize:
  title: Why standardize first?
  reply:
    - >-
      Without it, the column with the biggest numbers swamps the others. A distance adds up gaps from every column, so a
      gap of 500 in one drowns a gap of 0.3 in another, even if the second matters more. Standard units measure each gap
      against its own column's spread, so that they can fairly be added.
    - >-
      A model with a penalty, such as ridge, needs it too. The penalty charges for the size of each coefficient, and
      that size depends on the column's units. A plain regression does not need it, since each coefficient adjusts to
      its own column's units and the predictions stay the same.
  again: >-
    Write a price in cents instead of dollars, and every gap in price becomes a hundred times larger, though nothing
    real has changed. Your nearest neighbour should not depend on a choice like that. Standardizing removes the units,
    so each column gets a fair say.
  example: >-
    Flat A is $50 dearer than yours, with the same bedrooms. Flat B is $10 dearer, with four more bedrooms. Raw distance
    calls B nearer, at about 11 against 50, though A is far more alike.
  then: [standard_units, training_only, distance]

training_only:
  title: Why use only the training rows' mean and SD?
  reply:
    - >-
      The mean and SD come from the training rows, the past cases, because they are the ruler against which every new
      case is measured. Old and new must be on the same ruler, or the distances between them mean nothing.
    - >-
      If a new case joined in, it would pull the mean towards itself, and the scale would shift with every arrival. Nor
      can it supply its own, since a single case has no spread. For test rows there is one more reason. They stand in
      for cases that you have not yet seen, so nothing about them should shape the model.
  again: >-
    To see whether a new pupil is tall for the class, you compare them with the class as it was. You do not redraw the
    height chart each time that someone walks in. The past rows set the chart, and new cases are only read against it.
  example: >-
    Past values of 2 and 6 have a mean of 4 and an SD of 2, so a new 10 is 3 SDs above. Let the 10 into the mean and SD,
    and it looks only 1.2 above.
  then: [standard_units, ddof, train_test, leakage]

ddof:
  title: What is ddof?
  reply:
    - >-
      `ddof` is what is taken off the number of rows, n, when a standard deviation averages the squared gaps. `ddof=0`
      divides by n and gives the *population* SD. `ddof=1` divides by n − 1 and gives the *sample* SD, which is a little
      larger. In Excel they are `STDEV.P` and `STDEV.S`.
    - >-
      Left to themselves, pandas' `.std()` uses 1 and numpy's `np.std` uses 0. Both accept `ddof=` in their brackets, so
      give the one that the task asks for. If your standard units are all slightly too close to zero, this is the likely
      cause. With many rows the difference fades.
  again: >-
    There are two recipes for an SD. One describes just the rows that you have. The other is nudged up, because a small
    sample tends to look less spread out than the crowd that it came from. `ddof` is the switch: 0 for the first, and 1
    for the second.
  example: >-
    The values 2 and 6 each lie 2 from their mean, so the squared gaps add up to 8. Dividing by 2 leads to an SD of 2.
    Dividing by 1 leads to about 2.83.
  then: [standard_units, training_only, output_format]

knn_or_logit:
  title: How does it differ from logistic regression?
  about: event
  reply:
    - >-
      Logistic regression fits one equation to all the rows, while nearest neighbours fits nothing and looks up similar
      past cases each time. So it has no coefficients, odds ratios or p-values to explain a call. Its share of votes is
      a rough probability: three of five is 0.6.
    - >-
      Neighbours can follow a boundary of any shape, but need standardized columns and plenty of rows, and are misled by
      useless columns. A plain logit draws a straight boundary, and is steadier and easier to explain.
    - >-
      Neither always predicts better or catches more. Compare them on held-out rows.
  again: >-
    One adviser has boiled years of cases down to a scorecard, and can tell you what each answer added. That is logistic
    regression. The other keeps every old file, pulls out the few most like yours, and says how those ended. That is
    nearest neighbours.
  example: >-
    Asked whether a student will pass, a logit says "each hour of revision multiplies the odds by 1.2, so 70%". Nearest
    neighbours says "four of the five most similar students passed, so 80%".
  then: [nearest_neighbours, logistic, train_test, choosing_k]
