# For a student who has never programmed. Every example is on toy data.
variables:
  title: What is a variable?
  reply:
    - >-
      A variable is a name for a value. `=` stores what is on its right under the name on its left, and a later `=` replaces it. You
      choose the names, apart from those that the task gives you. Python ignores whatever follows a `#`.
    - |-
      ```python
      price = 40
      price = price + 5  # now 45
      ```
  again: Think of a labelled box. `price = 40` puts 40 in the box marked "price", and writing `price` later fetches what is in it.
  then: [data_types, print_basics, brackets_and_dots]
brackets_and_dots:
  title: When do I use (), [] or a dot?
  reply:
    - >-
      Round brackets run something, and square brackets look something up. A dot reaches for a thing that belongs to the value before
      it. If that thing is an action, it still needs its round brackets, even with nothing in them.
    - |-
      ```python
      shop["price"]        # look up a column
      shop["price"].max()  # run an action on it
      shop.columns         # no action, so no brackets
      ```
  again: Read it from left to right. Take the table, pick `["price"]` out of it, and then tell that column to do `.max()`.
  then: [select_columns, select_cells, zero_indexing]
data_types:
  title: What are floats, strings and NaN?
  reply:
    - >-
      An `int` is a whole number, a `float` has decimals, a `str` is text, and a `bool` is `True` or `False`. `NaN` is a float that marks a
      missing or undefined value. A column's `dtype` is the type that it holds, and `object` or `str` there means text.
    - |-
      ```python
      type(2.5)     # float
      float("2.5")  # 2.5, from text
      int(2.9)      # 2
      ```
  again: The text `"2"` and the number `2` look alike, but only the number can be added to another. `type(x)` says which you have.
  then: [format_numbers, quotes_and_case, numpy_arrays]
quotes_and_case:
  title: When do I need quotes?
  reply:
    - >-
      Put quotes round literal text, such as a column's name or a label, and leave them off a variable's name. Single and double quotes
      do the same job. Capitals, spaces and spelling must match exactly, in both names and text.
    - |-
      ```python
      item = "tent"
      prices[item]      # looks up "tent"
      prices["item"]    # looks up the word item, and fails
      "Tent" == "tent"  # False
      ```
  then: [dictionaries, print_basics, variables]
zero_indexing:
  title: How do positions and slices work?
  reply:
    - >-
      Python counts positions from 0, and a slice stops just before its end, so `[:2]` is the first two items. `-1` is the last item, and
      `len` says how many there are, or how many rows a table has.
    - |-
      ```python
      cities = ["Oslo", "Lima", "Pune"]
      cities[0]    # "Oslo"
      cities[:2]   # ["Oslo", "Lima"]
      len(cities)  # 3
      ```
  then: [select_cells, loops, sort_and_smallest]
print_basics:
  title: How do I print a label and a value?
  reply:
    - >-
      Give `print` the label in quotes and then the value, with a comma between, and it puts one space between them. Each `print` makes
      one line. Unlike a notebook, the editor shows nothing unless you print it.
    - |-
      ```python
      total = 45
      print("Total price:", total)  # Total price: 45
      ```
  then: [format_numbers, output_format, print_or_return]
column_mean_sd:
  title: How do I get a column's mean or SD?
  reply:
    - >-
      Pick the column, and call `.mean()` or `.std()` on it. Called on a whole table, they give one value for each column. pandas divides by
      n − 1 for the SD unless you pass another `ddof`, while numpy divides by n.
    - |-
      ```python
      shop = pd.DataFrame({"price": [10, 20, 60]})
      shop["price"].mean()  # 30.0
      shop["price"].std()   # 26.46
      ```
  then: [ddof, standard_units, select_columns]
from_excel_or_r:
  title: What is the Python for what I do in Excel or R?
  reply:
    - >-
      Most things have a close match. A DataFrame is a sheet or a data frame, and arithmetic on a column applies to every row, like filling a
      formula down. Positions start at 0, and a power is `**`.
    - |-
      - A column, or `df$x`: `df["x"]`
      - AVERAGE, SUM, MIN: `.mean()`, `.sum()`, `.min()`
      - Sort, or `order`: `.sort_values("x")`
      - COUNTIF, or `table`: `.value_counts()`
      - VLOOKUP: a dict, or `.loc`
      - A pivot table: `.groupby`
  then: [select_columns, sort_and_smallest, libraries]
debugging:
  title: How do I find a bug?
  reply: >-
    Print the result of each step, and find the first that is not what you expected. Work one tiny case out by hand, so that you know what to
    expect. If there is an error, read its last line first. After a Run you can also ask me why it fails, and I will try it against the checks.
    Take out the extra prints before you submit.
  then: [code_fails, this_error, run_or_submit]
steps_start_fresh:
  title: Does my code carry over between steps?
  reply: >-
    Nothing carries over: each step, and each Run, starts fresh with only what is in the editor. Your code on earlier steps is saved, so open that
    step, copy what you need, and check that its variable names suit this one.
  then: [imports, start_over, run_or_submit]
knn_limits:
  title: What are the limits of nearest neighbours?
  reply:
    - >-
      It is only as good as its neighbours. With few rows they may be far away, or flukes. With many columns every row is far from every other,
      and useless columns count as much as useful ones. It is also slow on a large table, since each prediction measures every distance, and it
      gives no coefficients to explain a decision.
    - Each of the k neighbours has one equal vote. A common variant gives nearer ones more weight.
  then: [choosing_k, why_standardize, knn_or_logit]
which_neighbours:
  title: Which rows are the nearest?
  act: hint
  reply: >-
    Finding them is the exercise, so I will not list them, but you can see them for yourself. Print your distances beside the outcomes, in order
    from the smallest, and hold the top rows against the expected output in the task. Take that print out before you submit.
  then: [sort_and_smallest, distance, debugging]
upload_trouble:
  title: My explainer will not upload or show
  reply:
    - >-
      The upload needs one HTML file, of up to 5 MB. Use the chatbot's download button, or paste all its code into a plain text editor and save it
      with a name that ends in `.html`. A link, a PDF or a Word file will not do.
    - >-
      A page that covers too few of the lab's topics is sent back, so ask the chatbot again with the whole prompt. The page runs here with no
      network, so a chart that it loads from the internet stays blank. You can say so in your critique.
  then: [the_task, resubmit]
