# Python, taught on toy data. No snippet here may be a piece of a graded solution with the names changed.
this_error:
  title: What does this error mean?
  act: clarify
  reply:
    - >-
      I need to see the error before I can explain it. {% if exercise.code %}Press Run and ask me again, or paste the
      message here.{% else %}Paste the message here.{% endif %} Read it from the bottom. The last line matters most,
      since it names the kind of error and what Python stumbled on.
    - >-
      If it came from a notebook, include the line of your own code that it points to. An error costs you nothing. It
      only says where Python had to stop.
  then: [code_fails, imports, indentation, run_or_submit]

code_fails:
  title: Why does my code not pass?
  act: clarify
  reply:
    - >-
      {% if exercise.code %}I have no run of your code to look at yet. Press Run, then ask me again, and I will try that
      code against the checks and tell you what they find. Neither counts as an attempt.{% else %}I can check code only
      on a step that has a code editor. If yours is for one of those, open that step, press Run and ask me there.{%
      endif %}
    - >-
      If it stops with an error, paste the message here, above all its last line. If it runs but gives the wrong thing,
      work one small case out by hand and print each step to see where the two part.
  then: [run_or_submit, this_error, print_or_return, other_data]

output_format:
  title: Why is my output marked different?
  reply:
    - >-
      Printed lines are compared character by character, so output that looks the same can still differ. Check these:
    - |-
      - Capitals, colons and spaces. A comma in `print` adds a space of its own.
      - Extra lines, such as a `print` left over from testing.
      - Decimals. `3` and `3.0` are different text, so follow the task's example.
      - `np.str_('tent')` or `np.float64(2.5)` in a printed list. Convert each item with `str()` or `float()`.
      - `Name:` or `dtype:`, from printing a whole Series. Pick one value, or use `.tolist()` for a list.
    - >-
      A function is judged on what it returns, and the type counts too. A list of lists is not a list of tuples.
  again: >-
    The checker reads letters, not meaning. To it, one extra space makes a different line. Put your line directly under
    the one in the task and go along both, a character at a time. Then count the lines, since yours must have no extras.
  example: |-
    These two lines look alike, but the first has two spaces after the colon.

    ```python
    print("Price: ", 120)   # Price:  120
    print("Price:", 120)    # Price: 120
    ```
  then: [format_numbers, floating_point, other_data, code_fails]

other_data:
  title: Why is my code run on other data?
  reply:
    - >-
      Submit tries your code on other data to check that it works the answer out, and does not just repeat the
      example's. It is drawn at random. The variables keep their names, but their values, length and order can change.
    - >-
      So if the example passes and the rest fails, look for something that you typed in from the example: a value, a row
      number, a count of rows or a list of names. Read it from the variables or your function's parameters instead. That
      is what "work from the variables" means. Labels and numbers that the task itself fixes are fine to type.
  again: >-
    Think of a spreadsheet. Typing 150 into the total cell looks right today, but it is wrong as soon as a price
    changes. A formula stays right. Submit changes the prices to see which of the two you wrote.
  example: |-
    Both lines print 150 today. Only the second survives a change of prices.

    ```python
    prices = [120, 30]
    print(120 + 30)      # 150
    print(sum(prices))   # 150
    ```
  then: [code_fails, run_or_submit, edge_cases]

run_or_submit:
  title: What is the difference between Run and Submit?
  reply:
    - >-
      Run tries your code on the task's example and shows what happens, but hands nothing in and uses no attempt. Submit
      marks it, on the example and on inputs that you have not seen. You can submit again, and your best score is kept.
    - >-
      {% if exercise.code and exercise.code.call %}Run calls your function for you.{% endif %} To try other values,
      print a call of your own at the bottom, unindented, and press Run (Ctrl+Enter). If Run shows nothing, add a
      `print`, since the editor does not show a bare value as a notebook does. Where the task is marked on printed
      lines, take your extra prints out before you submit.
  then: [other_data, print_or_return, code_fails, resubmit]

start_over:
  title: How do I get the starter code back?
  reply:
    - >-
      Press Start over, beside Run{% if not exercise.code %} on any code step{% endif %}. It puts the starter code back
      in the editor, along with any data that came with it. That replaces what you have typed, so first copy anything
      that you want to keep.
    - >-
      What you have already submitted is kept, and so is your best score. If you only deleted something a moment ago,
      click in the editor and press Ctrl+Z (Cmd+Z on a Mac) to undo it.
  then: [run_or_submit, the_task, hint]

docstring:
  title: What goes in the docstring?
  reply:
    - >-
      A docstring holds one sentence, in your own words, on what the function returns. It is the text in triple quotes
      on the first line under `def`. Replace the whole TODO sentence, and keep the quotes and the indent.
    - |-
      ```python
      def to_celsius(fahrenheit):
          """Return the same temperature in degrees Celsius."""
          return (fahrenheit - 32) / 1.8
      ```
    - >-
      It is a note for readers, and does not change what the code does. A `#` comment does not count as one. Where it
      carries a point, it needs at least three words and must not be the placeholder.
  again: >-
    It is the label on a jar. Imagine that a classmate wants to use your function without reading it, and asks "what do
    I get back?" Type your one-sentence reply between the triple quotes, where the TODO is now.
  then: [print_or_return, define_function, points_for]

print_or_return:
  title: Should I print or return?
  reply:
    - >-
      {% if exercise.code and exercise.code.call %}Return the result here, since this step is marked on what your
      function hands back.{% elif exercise.code and exercise.code.function %}Do both here: the function returns its
      result, and the code below it prints the lines that the task shows.{% elif exercise.code %}Print here, since this
      step is marked on the lines that you print.{% else %}A function should return its result, and you print only what
      a person needs to see.{% endif %} `print` shows a value on the screen. `return` hands it to the code that called
      the function, and ends the function at once.
    - |-
      ```python
      def double(price):
          return price * 2

      print(double(30) + 5)   # 65
      ```
    - >-
      If you get `None`, the function only printed, or never reached a `return`, or still has the starter's `return
      None`.
  again: >-
    Printing is a cashier reading your change out loud. Returning is the cashier putting it in your hand. After the
    first, you know the amount but have nothing to spend. In the same way, the rest of your code gets only what is
    returned.
  example: |-
    This shows 60, yet hands nothing back.

    ```python
    def double(price):
        print(price * 2)

    result = double(30)   # shows 60
    print(result)         # None
    ```
  then: [define_function, indentation, run_or_submit, code_fails]

imports:
  title: What do I need to import?
  reply:
    - >-
      Import each library that you use, at the top of your code. The editor allows numpy, pandas, scipy and Python's own
      modules, such as `math`. You may use anything in those, but cannot install others, such as sklearn. Plain
      arithmetic, loops, `sum` and `abs` need no import.
    - |-
      ```python
      import math
      import numpy as np

      print(math.sqrt(9))      # 3.0
      print(np.sqrt([9, 16]))  # [3. 4.]
      ```
    - >-
      Either will do for one number, but only numpy takes a whole column. The task's own variables are supplied for you.
      Nothing carries over from other steps or your notebook, so "not defined" means a missing import, a missing
      definition or a typo.
  again: >-
    Python starts with a small toolbox, and `import` fetches another. After `import math`, you reach a tool by writing
    `math.` before its name. `import numpy as np` does the same under a nickname. Each run starts afresh, so the import
    has to stay in your code.
  then: [libraries, powers, this_error, run_or_submit]

indentation:
  title: How does indentation work?
  reply:
    - >-
      Indentation tells Python which lines belong together. A line that starts with `def`, `for` or `if` ends in a
      colon, and the lines that belong to it stand four spaces further in. Moving back out ends the block.
    - |-
      ```python
      for city in ["Leeds", "York"]:
          print(city)   # inside the loop, so it runs twice
      print("done")     # after the loop, so it runs once
      ```
    - >-
      A `return` inside a loop ends the function the first time that it is reached. In the editor, Tab and Shift+Tab
      move a line in and out. After a syntax error, check the colons, brackets and quotes on that line and the one
      above.
  again: >-
    Read it like a list with sub-points. Whatever is tucked in under a heading belongs to that heading. For each line,
    ask whether it should happen every time round or once at the end. Tuck the first kind in under the `for`, and line
    the second kind up with it.
  then: [loops, define_function, print_or_return, this_error]

define_function:
  title: How do I define and call a function?
  reply:
    - >-
      Write `def`, a name, its parameters in brackets and a colon, then indent the body and `return` the result. That
      only defines it. Nothing runs until you call it by name, with values in the brackets.
    - |-
      ```python
      def hire_cost(days, rate):
          return days * rate

      print(hire_cost(3, 20))   # 60
      ```
    - >-
      `days` and `rate` are *parameters*, names that stand for whatever is passed in. 3 and 20 are the *arguments*,
      matched to them in order. Do not set the parameters yourself inside the function. Keep the name and parameters
      that a task gives you, since the checker looks for them.
  again: >-
    A function is a recipe. `def` writes it down, with blanks for the ingredients. Calling it fills in the blanks and
    cooks it, and `return` serves the dish. You write the recipe once, and anyone can use it with their own ingredients.
  example: |-
    One function serves any price.

    ```python
    def half_price(price):
        return price / 2

    print(half_price(120), half_price(30))   # 60.0 15.0
    ```
  then: [print_or_return, default_argument, indentation, docstring]

default_argument:
  title: What does threshold=0.9 in the def mean?
  reply:
    - >-
      A value after `=` in a `def` line is a fallback, used only when the caller gives none. So `threshold=0.9` means
      "use 0.9 unless I am told otherwise". A caller who passes another value overrides it.
    - |-
      ```python
      def hire_cost(days, rate=20):
          return days * rate

      print(hire_cost(3))       # 60
      print(hire_cost(3, 50))   # 150
      ```
    - >-
      Leave the `def` line as it is, and use the parameter's name in the body. If you type the number there instead,
      your function ignores whatever the caller asked for.
  again: >-
    It is like a printer that makes one copy unless you type another number. The 1 is filled in for you, but the printer
    still reads the box each time. Your function should read its box too, by using the name and not the number.
  then: [define_function, other_data, conditions]

dictionaries:
  title: How does a dict work?
  reply:
    - >-
      A dict, written in curly brackets, *maps* (pairs) names called *keys* to values, and square brackets look one up.
      Looping over a dict gives its keys, and `.items()` gives each key with its value.
    - |-
      ```python
      prices = {"tent": 120, "stove": 30}
      print(prices["tent"])          # 120
      print(prices.get("rope", 0))   # 0
      for item, price in prices.items():
          print(item, price)         # tent 120, then stove 30
      ```
    - >-
      A missing key raises `KeyError`, while `.get` gives a fallback and `"rope" in prices` tests for it. Quotes mean
      that very word, and no quotes mean a variable. Keys stay in the order in which they were added, so two dicts may
      differ in order. Look things up by name.
  again: >-
    A dict is a price list. You do not ask for the second line of it. You ask "how much is the tent?", and get 120. The
    name is the key and the price is the value. Ask for something that is not listed, and you get a `KeyError`.
  example: |-
    A key can be held in a variable.

    ```python
    rain = {"Leeds": 12, "York": 7}
    city = "York"
    print(rain[city])   # 7
    ```
  then: [loops, conditions, lists_and_tuples]

loops:
  title: How does a for loop work?
  reply:
    - >-
      A `for` loop runs its indented lines once for each item, giving the item a name that you choose. For a running
      total, set the start before the loop and add to it inside. `total += price` is short for `total = total + price`.
    - |-
      ```python
      total = 0
      for price in [120, 30, 15]:
          total += price
      print(total)   # 165
      ```
    - >-
      `range(3)` gives 0, 1 and 2, and `range(2, 5)` gives 2, 3 and 4, so the end is left out. `enumerate` gives each
      position with its item, `zip` pairs two lists by position, and `continue` skips to the next item. With one loop
      inside another, the inner one runs in full for every pass of the outer one.
  again: >-
    Picture a till. It starts at zero, the cashier scans one item at a time, and each price is added to the display. You
    read the total only when the basket is empty. Setting the till to zero comes before the loop, scanning is inside it,
    and reading comes after.
  example: |-
    The inner loop starts afresh for each city, so this prints four lines.

    ```python
    for city in ["Leeds", "York"]:
        for day in ["Sat", "Sun"]:
            print(city, day)   # Leeds Sat, Leeds Sun, York Sat, York Sun
    ```
  then: [indentation, dictionaries, lists_and_tuples, comprehensions]

lists_and_tuples:
  title: How do I build a list of tuples?
  reply:
    - >-
      Start with an empty list, and `append` one tuple at a time. A *list* has square brackets and can grow. A *tuple*
      has round brackets and is a fixed group of values that belong together.
    - |-
      ```python
      basket = []
      basket.append(("tent", 120))
      basket.append(("stove", 30))
      print(basket)         # [('tent', 120), ('stove', 30)]
      print(basket[0][1])   # 120
      ```
    - >-
      `append` takes one thing, so it needs two pairs of brackets here: its own and the tuple's. It changes the list and
      returns `None`, so never write `basket = basket.append(...)`. Positions count from 0. If a task asks for tuples,
      inner lists will not pass.
  again: >-
    Think of a receipt. The whole receipt is the list, and it gets longer as you shop. Each line is a tuple, always with
    the same parts in the same order, such as an item and its price. `append` adds one more line at the bottom.
  example: |-
    A tuple can be unpacked into one name for each part.

    ```python
    city, rain = ("Leeds", 12)
    print(rain)   # 12
    ```
  then: [loops, comprehensions, output_format]

comprehensions:
  title: Must I use a loop, or is any style fine?
  reply:
    - >-
      Any style is fine, because the checks look at your result and not at how you reached it. A loop, a comprehension,
      `sum()` or a pandas method all earn the same, so use the one that you could explain.
    - |-
      ```python
      prices = [120, 30, 15]
      print([p * 2 for p in prices])         # [240, 60, 30]
      print([p for p in prices if p < 50])   # [30, 15]
      print(sum(prices))                     # 165
      ```
    - >-
      A *comprehension* is a loop that builds a list in one line. Keep its square brackets when a list is wanted. With
      round ones you get a generator, which will not pass as a result.
  again: >-
    Read `[p * 2 for p in prices]` from the middle: for each price, double it, and collect the results. It does just
    what an empty list, a `for` and an `append` would do. If the longer way is clearer to you, write that. It loses
    nothing.
  then: [loops, lists_and_tuples, run_or_submit]

powers:
  title: How do I write powers, roots and exp?
  reply:
    - >-
      Write a power with `**`, a square root with `math.sqrt`, and *e* to a power with `math.exp`. In Python `^` is not
      a power, and can give a wrong number with no error.
    - |-
      ```python
      import math
      print(3 ** 2, math.sqrt(16))      # 9 4.0
      print(math.exp(1))                # 2.718281828459045
      print(12 / 2 + 4, 12 / (2 + 4))   # 10.0 2.0
      ```
    - >-
      Powers come first, then `*` and `/`, then `+` and `-`, so use brackets to keep a sum together. `** 0.5` is also a
      root, and `//` divides and rounds down. For whole columns, use `np.sqrt` and `np.exp`. A typed 2.718 is too rough.
      On a calculator, `exp` is the eˣ key, and in Excel it is `EXP()`.
  again: >-
    On paper, a fraction bar or a root sign shows what belongs together. Code is all on one line, so brackets have to do
    that job. If in doubt, work out one piece to a line, give each piece a name, and print it beside your calculator's
    answer.
  example: |-
    The power is worked out before the minus sign, unless brackets say otherwise.

    ```python
    print(-3 ** 2)     # -9
    print((-3) ** 2)   # 9
    ```
  then: [imports, why_e, format_numbers, numpy_arrays]

format_numbers:
  title: How do I round or format a number?
  reply:
    - >-
      Use an f-string to show a fixed number of decimals, or `round` to get a rounded number. In an f-string, the `f`
      before the quotes lets you put a value in braces, and `:.2f` means two decimals.
    - |-
      ```python
      price = 19.4987
      print(f"Price: {price:.2f}")   # Price: 19.50
      print(round(price, 2))         # 19.5
      print(f"{0.256:.1%}")          # 25.6%
      ```
    - >-
      The f-string keeps trailing zeros and `round` drops them, so match the lines that the task shows. Round only as
      you print. A function should return the full number, unless its task says otherwise.
  again: >-
    Keep the exact number for the sums, and tidy it only at the moment of showing it. An f-string is a sentence with a
    gap in braces. The name says what goes in the gap, and the digit after the dot says how many decimals to show.
  then: [output_format, floating_point, print_or_return]

floating_point:
  title: Why do I get 0.30000000000000004?
  reply:
    - >-
      That tail of digits is harmless rounding by the computer, and not a mistake of yours. It stores numbers in binary,
      where most decimals cannot be held exactly, so a tiny error shows at about the sixteenth digit.
    - |-
      ```python
      print(0.1 + 0.2)             # 0.30000000000000004
      print(round(0.1 + 0.2, 2))   # 0.3
      ```
    - >-
      A returned value is compared to nine digits, so leave it unrounded. A printed line is compared as text, so round
      or format it as the task shows. To test whether two calculated decimals are equal, use `math.isclose` and not
      `==`.
  again: >-
    Write a third as 0.333 and add three of them, and you get 0.999. Your adding was fine, but you ran out of digits.
    The computer has the same trouble with 0.1, only much further along, where it is far too small to matter.
  then: [format_numbers, output_format, scientific_notation]

conditions:
  title: How do I compare things in Python?
  reply:
    - >-
      Compare with `==` (equal), `!=` (not equal), `>` (more than) and `>=` (at least), and likewise `<` and `<=`. Each
      gives `True` or `False`, and `if` runs its block only on `True`. A single `=` stores a value and compares nothing.
    - |-
      ```python
      item, price = "tent", 120
      if item == "tent" and price >= 120:
          print("free delivery")   # this line runs
      else:
          print("pay for delivery")
      ```
    - >-
      `and` needs both sides to be true, and `or` needs either. On pandas columns, use `&` and `|` instead, with
      brackets round each comparison. `abs` gives a number's size without its sign, so `abs(-3)` is 3.
  again: >-
    A comparison is a yes-or-no question, and `if` says what to do on a yes. Try the borderline case in words. If
    delivery is free on orders of at least 120, an order of exactly 120 qualifies, so you need `>=`. A plain `>` would
    leave it out.
  then: [filter_rows, indentation, mean_of_booleans]

select_cells:
  title: How do I get one cell or row?
  reply:
    - >-
      Use `.loc[row, column]` to pick by label, and `.iloc[row, column]` to pick by position, counting from 0. Both take
      square brackets. Give only the row to get the whole row.
    - |-
      ```python
      import pandas as pd
      gear = pd.DataFrame({"price": [120, 30], "stock": [4, 9]}, index=["tent", "stove"])
      print(gear.loc["stove", "price"])   # 30
      print(gear.iloc[0, 1])              # 4
      print(gear.columns[1])              # stock
      ```
    - >-
      `.columns` holds the column names, and `.index` the row labels. Labels stay with their rows when you sort or
      filter, so afterwards the top row is `.iloc[0]`, and may no longer be `.loc[0]`.
  again: >-
    Think of runners in a race. `.loc` finds one by the number on their shirt, which never changes. `.iloc` finds
    whoever is in a given place right now, with 0 for the leader. In both, say the row first and the column second.
  then: [select_columns, filter_rows, sort_and_smallest, loop_rows]

select_columns:
  title: How do I select or drop columns?
  reply:
    - >-
      Put one name in square brackets for one column, or a list of names for several, which makes two pairs of brackets.
      One column comes back as a *Series*, a single labelled strip of values. A list gives a *DataFrame*, which is a
      table.
    - |-
      ```python
      import pandas as pd
      gear = pd.DataFrame({"item": ["tent", "stove"], "price": [120, 30], "stock": [4, 9]})
      prices = gear["price"]                # a Series
      numbers = gear[["price", "stock"]]    # a DataFrame
      numbers = gear.drop(columns="item")   # the same DataFrame
      ```
    - >-
      `drop` gives a new table and leaves the old one alone, so store the result. Names must match exactly, and
      `print(gear.columns)` lists them.
  again: >-
    The two pairs of brackets do different jobs. The outer pair says "from this table, give me". The inner pair is an
    ordinary list of the names that you want. For a single column you need no list, so one pair is enough.
  then: [select_cells, filter_rows, add_column, numpy_arrays]

filter_rows:
  title: How do I filter rows in pandas?
  reply:
    - >-
      Put a comparison inside the table's square brackets. The comparison gives `True` or `False` for every row, which
      is called a *mask*, and only the `True` rows are kept.
    - |-
      ```python
      import pandas as pd
      gear = pd.DataFrame({"price": [120, 30, 15], "stock": [4, 9, 0]})
      cheap = gear[gear["price"] < 50]
      ready = gear[(gear["price"] < 50) & (gear["stock"] > 0)]
      print(len(cheap), len(ready))   # 2 1
      ```
    - >-
      Join conditions with `&` for "and" or `|` for "or", with brackets round each. The words `and` and `or` raise an
      error here. Test equality with `==`. The original table is unchanged, and the kept rows keep their old labels.
  again: >-
    It is the filter button of a spreadsheet, in two moves. First you put a tick or a cross beside every row, by asking
    a question such as "is the price under 50?" Then the outer brackets keep the ticked rows. That is why the table's
    name appears twice.
  then: [conditions, select_columns, mean_of_booleans, count_rows]

loop_rows:
  title: How do I loop over a table's rows?
  reply:
    - >-
      Use `.iterrows()`, which gives each row's label and the row itself. A plain `for` over a table gives only its
      column names.
    - |-
      ```python
      import pandas as pd
      gear = pd.DataFrame({"item": ["tent", "stove"], "price": [120, 30]})
      for label, line in gear.iterrows():
          print(line["item"], line["price"])   # tent 120, then stove 30
      print((gear["price"] * 2).tolist())      # [240, 60]
      ```
    - >-
      As the last line shows, arithmetic on a column covers every row at once, so you often need no loop. A third way is
      `gear.apply(f, axis=1)`, which calls your function `f` on each row. Any of the three is fine, though whole columns
      are fastest.
  again: >-
    `.iterrows()` deals the table out like cards, one row at a time, and you read a value off each card by its column
    name. Working on a whole column is like filling a formula down a spreadsheet. You write it once, and every row gets
    its answer.
  then: [loops, add_column, select_cells, numpy_arrays]

add_column:
  title: How do I add a column?
  reply:
    - >-
      Assign to a new name in square brackets, and pandas adds the column, with one value for each row. That changes the
      table itself, so work on a `.copy()` if the original should stay as it was.
    - |-
      ```python
      import pandas as pd
      gear = pd.DataFrame({"price": [120, 30]})
      sale = gear.copy()
      sale["half"] = sale["price"] / 2
      print(list(sale), list(gear))   # ['price', 'half'] ['price']
      ```
    - >-
      Copying matters most inside a function, which should leave its inputs as it found them. `sale = gear` makes no
      copy, only a second name. `SettingWithCopyWarning` means that you wrote to a filtered piece of a table, and
      copying that piece first cures it.
  again: >-
    Adding a column is writing on the sheet. If someone lent you that sheet, they get it back with your writing on it,
    and the next calculation sees it too. `.copy()` makes a photocopy, on which you can write what you like.
  then: [select_columns, loop_rows, sort_and_smallest]

sort_and_smallest:
  title: How do I find the smallest values?
  reply:
    - >-
      `.min()` gives the smallest value, `.idxmin()` gives its label, and `.nsmallest(n)` gives the smallest few.
      `.sort_values()` puts everything in order, smallest first, as a new result that you must store.
    - |-
      ```python
      import pandas as pd
      prices = pd.Series({"tent": 120, "rope": 15, "stove": 30})
      print(prices.min(), prices.idxmin())   # 15 rope
      print(prices.nsmallest(2).to_dict())   # {'rope': 15, 'stove': 30}
      ```
    - >-
      On a table, name the column, as in `gear.nsmallest(2, "price")`. `.head(2)` only takes the top rows as they stand.
      In numpy, `argmin` gives the position of the smallest, and `argsort` gives all the positions from smallest to
      largest. Use a position with `.iloc`, and a label with `.loc`.
  again: >-
    There are two questions here. "How much is the cheapest item?" wants a value, and that is `min`. "Which item is it?"
    wants a place, and that is `idxmin` or `argmin`. Once you have the place, you can look up anything else about that
    item.
  example: |-
    The cheapest price, 15, is at position 1.

    ```python
    import numpy as np
    prices = np.array([120, 15, 30])
    print(prices.argmin())    # 1
    print(prices.argsort())   # [1 2 0]
    ```
  then: [select_cells, count_values, numpy_arrays]

count_values:
  title: How do I count values or find the commonest?
  reply:
    - >-
      `.value_counts()` counts each distinct value in a column, the commonest first. On those counts, `.idxmax()` gives
      the commonest value, while `.max()` gives only how often it occurs.
    - |-
      ```python
      import pandas as pd
      counts = pd.Series(["York", "Leeds", "York"]).value_counts()
      print(counts["York"], counts.idxmax())   # 2 York
      print(counts.get("Hull", 0))             # 0
      ```
    - >-
      A value that never occurs has no entry, so `.get` with a 0 is safer than square brackets. `.mode()` also finds the
      commonest, but returns a Series in case of ties, so take its `[0]`. For a plain list, use `.count("York")` or
      `collections.Counter`.
  again: >-
    It is a tally chart. `value_counts` writes each name down once, with its number of marks beside it. You can then ask
    for one name's tally, or ask which name has the most. A name that got no marks is not on the chart at all.
  then: [mean_of_booleans, group_by, sort_and_smallest]

mean_of_booleans:
  title: How do I get a share in pandas?
  reply:
    - >-
      The mean of a column of 0s and 1s is the share of 1s. Adding them up counts the 1s, and the mean divides that
      count by the number of rows. So a rate is just such an average.
    - |-
      ```python
      import pandas as pd
      prices = pd.Series([120, 30, 15, 45])
      dear = prices > 100              # True, False, False, False
      print(dear.sum(), dear.mean())   # 1 0.25
      ```
    - >-
      A comparison works in the same way, because Python counts `True` as 1 and `False` as 0. Its sum is how many rows
      pass, and its mean is what share of them do. `.count()` would count them all, passing or not.
  again: >-
    Write 1 for each wet day and 0 for each dry one. Five days might read 1, 0, 0, 1, 0. They add up to 2, which is the
    number of wet days. Their average is 2 out of 5, or 0.4, which is the share that were wet.
  example: >-
    Mark ten students with 1 for a pass and 0 for a fail. If seven pass, the marks add up to 7 and average 0.7, the pass
    rate.
  then: [conditions, group_by, count_values, base_rate]

group_by:
  title: How does groupby work?
  reply:
    - >-
      `groupby` sorts rows into groups that share a value, then works out one figure for each group, such as a mean or a
      count. To group numbers into bins, first round them down with `//`, or give `pd.cut` your own edges.
    - |-
      ```python
      import pandas as pd
      gear = pd.DataFrame({"price": [120, 180, 30], "sold": [1, 0, 1]})
      gear["bin"] = gear["price"] // 100 * 100              # 100, 100, 0
      print(gear.groupby("bin")["sold"].mean().to_dict())   # {0: 1.0, 100: 0.5}
      ```
    - >-
      `pd.crosstab(a, b)` groups by two columns at once, and counts the rows in each combination. With real outcomes
      down the side and a model's calls across the top, that table is the confusion matrix.
  again: >-
    It is a pivot table. Imagine sorting receipts into one pile for each city, and writing the average on top of each
    pile. `groupby` names what to sort by, the square brackets name the figure to read, and `.mean()` says what to do
    with each pile.
  then: [mean_of_booleans, binning, count_values, group_means]

numpy_arrays:
  title: How do numpy arrays work?
  reply:
    - >-
      An array is a row or grid of numbers on which arithmetic works item by item, with no loop. Its `.shape` gives the
      rows and columns. Combine a grid with a single row, and numpy repeats that row for every row of the grid, which is
      called *broadcasting*.
    - |-
      ```python
      import numpy as np
      sold = np.array([[1, 2], [3, 4], [0, 5]])   # 3 shops, 2 items
      print((sold * np.array([10, 1])).tolist())  # [[10, 2], [30, 4], [0, 5]]
      print(sold.sum(axis=0), sold.sum(axis=1))   # [ 4 11] [3 7 5]
      ```
    - >-
      `axis=0` gives one result for each column, and `axis=1` one for each row. Positions count from 0. `.to_numpy()`
      turns a table into an array, so select only its numeric columns first.
  again: >-
    An array is a block of spreadsheet cells with no headings. Whatever you do to it happens to every cell. When you
    total it, `axis` says whether the totals go along the bottom (0) or down the side (1). If two arrays will not
    combine, print the shape of each.
  example: |-
    Doubling an array doubles each number. Doubling a list only repeats it.

    ```python
    import numpy as np
    print(np.array([120, 30]) * 2)   # [240  60]
    print([120, 30] * 2)             # [120, 30, 120, 30]
    ```
  then: [select_columns, powers, loop_rows, sort_and_smallest]

libraries:
  title: What are pandas and statsmodels?
  reply:
    - >-
      They are Python add-ons: pandas holds tables, numpy does arithmetic on whole columns, and statsmodels fits
      regressions and prints their summaries. In statsmodels, `smf` takes a formula and adds the intercept for you. `sm`
      takes the columns themselves, and needs `sm.add_constant`.
    - >-
      The same linear model has the same coefficients in R, Excel or scikit-learn (sklearn). sklearn gives no p-values,
      and its logistic regression shrinks coefficients with a penalty unless you turn that off, so those can differ.
    - >-
      Excel fits a linear model with `LINEST`, and has `EXP` and `LN` for working with odds, but no built-in logistic
      fit.
  again: >-
    Think of pandas as the spreadsheet and statsmodels as its regression button. R, Excel and sklearn are other makes of
    calculator. Give them the same rows and the same model, and the answer is the same. If it differs, a setting
    differs, most often the intercept or a penalty.
  then: [explain_fit_code, imports, need_python, different_from_friend]

explain_fit_code:
  title: What does the fitting code do?
  reply:
    - >-
      It loads the table, fits the model and prints the results. In the formula, the squiggle `~` means "is predicted
      from", with the outcome on its left. Each `+` adds a predictor, and `C(...)` marks one as a category.
    - |-
      ```python
      import pandas as pd
      import statsmodels.formula.api as smf

      df = pd.read_csv("flats.csv")                           # load the table
      model = smf.ols("rent ~ area + floor", data=df).fit()   # find the coefficients
      print(model.summary())                                  # show them
      ```
    - >-
      For a yes-or-no outcome, `smf.logit` replaces `smf.ols`. Then `np.exp(model.params)` turns its coefficients into
      odds ratios, `model.predict()` gives probabilities, and `pd.crosstab` counts calls against outcomes to make the
      confusion matrix. Run this in a notebook, since the editor here has no statsmodels.
  again: >-
    Only one line does the statistics. The part in quotes is your question: predict rent from area and floor. `data=df`
    says which table to look in, and `.fit()` says "now work it out". The lines before it fetch the tools and the table,
    and the line after it shows the answer.
  then: [show_code, extract_results, specifying, libraries]

extract_results:
  title: How do I get numbers out of a fitted model?
  reply:
    - >-
      Each figure in the summary can be read straight off the fitted model, which is what `.fit()` returned. For a model
      of rents:
    - |-
      ```python
      model.params["area"]   # one coefficient
      model.pvalues          # the p-values
      model.bse              # the standard errors
      model.conf_int()       # the 95% intervals
      model.rsquared         # R², beside model.rsquared_adj
      model.predict(df)      # a prediction for each row
      ```
    - >-
      For a logit, `np.exp(model.params)` gives the odds ratios, `predict` gives probabilities, and `prsquared` is the
      pseudo R². The intercept is called `Intercept` with a formula, and `const` with `add_constant`.
      `model.params.to_dict()` gives a plain dict.
  then: [explain_fit_code, show_code, probabilities_to_calls, dictionaries]

probabilities_to_calls:
  title: How does the code turn probabilities into 0 and 1?
  about: event
  reply:
    - >-
      It compares each row's predicted probability with the cutoff{% if fit %}, here {{ fit.cutoff }}{% endif %}. At or
      above the cutoff gives `True`, a predicted yes, and below it gives `False`. `.astype(int)` only rewrites those as
      1 and 0.
    - |-
      ```python
      import numpy as np
      rain = np.array([0.1, 0.5, 0.8])
      print(rain >= 0.5)                 # [False  True  True]
      print((rain >= 0.5).astype(int))   # [0 1 1]
      ```
    - >-
      The probabilities come from `model.predict()`, which puts each row's own values through the fitted model. The
      confusion matrix then counts these calls against what really happened. Changing the cutoff changes the calls, and
      leaves the probabilities as they were.
  again: >-
    It works like a pass mark. The model gives every {{ row }} a mark between 0 and 1, and the code asks of each one
    "does it reach the pass mark?" A yes is written as 1 and a no as 0. Nothing is fitted again.
  example: >-
    You take an umbrella whenever the chance of rain is at least 0.5. Forecasts of 0.1, 0.5 and 0.8 then become no, yes
    and yes, or 0, 1 and 1.
  then: [cutoff, confusion_table, confusion_matrix, conditions]

need_python:
  title: Do I have to write the code myself?
  reply:
    - >-
      {% if exercise.code %}On this step you write the code yourself, in the editor, but it takes only a few lines. I
      can teach any piece of Python on other data, and tell you what the checks find.{% else %}This step needs no code
      from you, and no sums by hand. Tell me in plain words what to fit or work out, and I will do it. Your part is to
      choose, and to understand what comes back.{% endif %}
    - >-
      {% set coded = steps | selectattr("code") | map(attribute="label") | list %}{% if coded and coded | length < steps
      | length %}In this lesson, you write code only in {{ coded | listed }}.{% elif not coded %}No step of this lesson
      asks for code. Where another lesson does, the step has its own editor.{% endif %}
    - >-
      Code in the editor runs right here, with nothing to install. The code under my results is for you to read or copy.
      You need a notebook only to rerun it, or if your instructor asks for one.
  then: [the_task, abilities, explain_fit_code, run_or_submit]

why_by_hand:
  title: Why write it when a library does it?
  reply:
    - >-
      You write it once so that you know what the library is doing. At work you would use the library, but a prediction
      or a probability is only a few lines of arithmetic, and after writing them it stops being a black box.
    - >-
      That lets you check a number that software or an AI hands you, explain it to a manager, and notice when it cannot
      be right. It also gives you a test: on the same inputs, your code and the library should agree. The editor has no
      statsmodels or scikit-learn, but numpy and pandas are yours to use.
  again: >-
    It is like working out one loan payment by hand before you rely on the spreadsheet's formula. You will never do it
    that way again. But when the spreadsheet shows something odd, you will know which input to suspect.
  then: [the_task, hint, libraries, why_learn_this]

edge_cases:
  title: Must my function handle odd input?
  reply:
    - >-
      Your code needs to handle only the kind of input that the task describes. The unseen checks change the values, and
      often their number and order, but they keep to the task's rules. You need no guards against missing keys, empty
      tables, text in place of numbers, or values large enough to overflow, unless the task mentions them.
    - >-
      Do expect ordinary variety, such as zero, negative numbers, a value exactly on a limit, or a search that finds
      nothing. If the example passes one number, you need not accept a whole array. Extra care does no harm, so long as
      ordinary inputs still give the right result.
  then: [other_data, run_or_submit, code_fails]
