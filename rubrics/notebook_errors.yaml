# Errors from the tutor's code editor, or pasted from a notebook. The first entry with a phrase in the message is used,
# so particular messages come before the kinds of error that they belong to. An entry that is `broad` has phrases that
# are ordinary words, and is used only when the message also names an error or a warning.
missing_module:
  title: A package is missing
  called: [ModuleNotFoundError, No module named]
  plain: >-
    Python cannot import that package, because its name is misspelled or it is not installed. The editor here has only
    numpy, pandas, scipy and Python's own modules, and nothing can be added. In a notebook, run `%pip install` with the
    package's name, then restart the kernel.
  another: Each place that runs Python has its own set of packages, and this one is not among them.
  example: "`import statsmodels` fails in the editor, and works in a notebook after `%pip install statsmodels`."
missing_file:
  title: The file was not found
  called: [FileNotFoundError, No such file]
  plain: >-
    Python looked for that file and did not find it. Code in the editor here cannot read files, so use the variables
    that the task gives. In a notebook, download the table from the Data tab and put it beside the notebook (in Colab,
    upload it), or give the full path.
  another: A bare file name means "in the current folder". Check the spelling and where the file really is.
  example: "in a notebook, `import os; print(os.listdir())` shows the files that it can see."
not_allowed:
  title: The code may not do that
  called: [PermissionError, EOFError]
  plain: >-
    The code asked for something that it cannot have. The editor here has no files, no network and no `input()`, so use
    the variables that the task gives. In a notebook, the file may be open in another program, or in a protected folder.
  another: Everything that an exercise needs is already in its variables or its function's parameters.
  example: "`def double(price):` gets `price` from whoever calls it, and needs no `input()`."
missing_function:
  title: The function is not defined
  called: [FunctionMissing, does not define the function]
  plain: >-
    The checker looked for the function that the task names, and did not find it. Keep that name exactly, capitals and
    underscores included, and start its `def` line at the left edge.
  another: The checker calls your function by name, so it cannot find one that has been renamed.
  example: "`def HireCost(days):` does not define `hire_cost`."
never_ends:
  title: The code does not finish
  called: [It ran out of time, TooMuchOutput, RecursionError, MemoryError, KeyboardInterrupt]
  plain: >-
    The code ran too long or grew too large, and was stopped. Look for a `while` loop whose condition never changes, a
    loop that adds to the list that it is going through, or a function that calls itself.
  another: Something repeats with no way out. Check what is meant to change on each pass.
  example: "`while stock > 0:` never ends unless its body lowers `stock`."
formula_name:
  title: A name in the formula is not a column
  called: [PatsyError, FactorEvaluationError, Error evaluating factor, Unable to evaluate factor]
  plain: >-
    The formula could not be read. Most often it uses a name that is not a column of the data frame, from a typo. Check
    its spelling against `df.columns`, and that you passed `data=df`.
  another: Every word in a formula must match a column exactly, capitals and underscores included.
  example: "`rent ~ bedroom` fails if the column is called `bedrooms`."
position_as_label:
  title: A position was used as a label
  called: ["KeyError: 0", "KeyError: 1", "KeyError: -1", "KeyError: (0", "slice(None, None, None)"]
  plain: >-
    Plain square brackets look for a label, and nothing there has that number as its label. For a position in a Series
    or a table, use `.iloc`. Rows keep their old labels after a sort or a filter. A dict has no positions, so look its
    values up by name.
  another: You asked for the item called 0, where you meant the first item.
  example: "`prices.iloc[0]` is the first price, and `gear.iloc[0, 1]` is the first row's second cell."
missing_column:
  title: No such column or key
  called: [KeyError, not in index, not found in axis]
  plain: >-
    The name in the message is not a key of that dict, or not a column or label of that table. Print its keys or
    `.columns`, and compare the spelling. Check too that you are looking in the right one. Several columns need two
    pairs of brackets, and `apply` needs `axis=1` to go by rows. A fitted intercept is `const` with `add_constant`, and
    `Intercept` with a formula.
  another: You asked for a label that does not exist there. Print the names and compare them letter by letter.
  example: "`df[['area', 'age']]` works, and `df['area', 'age']` does not."
unset_variable:
  title: A variable has no value yet
  called: [UnboundLocalError, referenced before assignment, cannot access local variable]
  plain: >-
    The function uses a variable before giving it a value. Either it is added to without a starting value, or it is set
    only inside an `if` or a loop that did not run. Give it a value inside the function, above that line.
  another: A function keeps its own variables, and each must be set there before it is changed.
  example: "`count += 1` needs `count = 0` earlier in the same function."
undefined_name:
  title: A name is not defined
  called: [NameError, is not defined]
  plain: >-
    Python does not know that name at that point. Check its spelling, and that it is imported or given a value above
    that line. A column's name or a key needs quotes, and a name made inside a function exists only there. The editor
    here keeps nothing from other steps. In a notebook, run the earlier cells first.
  another: Python knows only the names that have been made in this run. An import, an assignment or quotes are missing.
  example: "`np` needs `import numpy as np`, and `gear[price]` should be `gear['price']`."
ambiguous_truth:
  title: A whole column was used as one yes or no
  called: [truth value of]
  plain: >-
    Comparing a whole column or array gives one True or False for each row, but `if`, `and` and `or` need just one.
    Compare single values inside a loop, or keep the whole result and count or filter with it. To join conditions on
    columns, use `&` or `|`, with brackets round each.
  another: Some rows pass and some do not, so Python cannot tell whether you mean any of them or all of them.
  example: "`(prices > 20) & (prices < 50)` works, and `prices > 20 and prices < 50` does not."
caret:
  title: A caret is not a power
  called: ["for ^", bitwise_xor, "'xor'", "'rxor'"]
  plain: In Python `^` does not raise to a power, as it does in Excel or R. Write `**` instead.
  another: The caret is an operation on the bits of whole numbers, so it fails on decimals.
  example: "`1.5 ** 2` is 2.25."
nothing_returned:
  title: A function returned None
  called: [NoneType]
  plain: >-
    Something is None where a value was expected. Most often a function prints its result, or still has the starter's
    `return None`, and does not return the value. Storing the result of `.append()`, `.sort()` or anything with
    `inplace=True` gives None too.
  another: A function with no return statement hands back None, whatever it printed on the way.
  example: "after `basket = basket.append('tent')`, `basket` is None. Write just `basket.append('tent')`."
text_plus_number:
  title: Text was joined to a number
  called: [can only concatenate str]
  plain: >-
    `+` can join text to text, or add numbers, but cannot mix the two. To print a label with a number, separate them
    with a comma or use an f-string. If you meant to add, one side is a name or a label and not its value.
  another: Python will not guess whether you want a sum or a sentence.
  example: "`print('Price:', 120)` works, and `print('Price: ' + 120)` does not."
object_column:
  title: Numbers are stored as objects
  called: [loop of ufunc does not support, "has no attribute 'sqrt'", "has no attribute 'exp'", has dtype object]
  plain: >-
    These numbers are stored with the catch-all type `object`, on which this step cannot work. That happens when they
    are taken from a row or table that also holds text. Select only the numeric columns, and add `.astype(float)`.
  another: One text value makes a whole row `object`, and it stays so after the text is dropped.
  example: "`line[['price', 'stock']].astype(float)`"
text_column:
  title: A column holds text
  called:
    [could not convert string, cast to numpy dtype of object, endog has evaluated to an array with multiple columns,
     "'str' and 'float'", "'str' and 'int'", "'float' and 'str'", "'int' and 'str'", "'str' and 'str'",
     "can't multiply sequence", with string dtype, "for dtype 'str'", with dtype str,
     "ufunc 'subtract' did not contain"]
  plain: >-
    This step needs numbers, and was given text. In a table, one of the columns holds words, so select only the numeric
    ones, or write `C(name)` for a category in a formula. In a loop over a dict or a table, you may be using a name
    where you meant its value. A plain list cannot be multiplied by a decimal either.
  another: Print `df.dtypes`, or the `type` of each value. Whatever is not a number has to be left out or converted.
  example: "`gear[['price', 'stock']] - 1` works, and `gear - 1` fails if `gear` also has a column of names."
one_number_only:
  title: One number was expected
  called:
    [only length-1 arrays, only size-1 arrays, only 0-dimensional arrays, cannot convert the series,
     must be real number, unsupported format string passed to, "doesn't define __round__"]
  plain: >-
    This step takes a single number, and was given something else, most often a whole column or array. The `math`
    functions work on one number at a time, while numpy's take a column. To format a result, first pick out the one
    value.
  another: Print what goes in. If it shows several values, or a label beside the value, it is not yet one number.
  example: "`np.sqrt(prices)` works on a column, and `math.sqrt(prices)` does not."
missing_values:
  title: Missing values
  called: [MissingDataError, contains inf or nans, contains NaN, cannot convert float NaN]
  plain: >-
    Some rows have missing (NaN) or infinite values. Find them with `df.isna().sum()`, then drop or fill those rows. If
    the data had none, an earlier step made them, often by combining columns whose labels do not match.
  another: This step does not skip incomplete rows by itself, so remove the missing values first.
  example: "`df = df.dropna(subset=['rent', 'area'])`"
not_binary:
  title: The outcome is not 0 or 1
  called: [unit interval]
  plain: >-
    A logit needs a binary outcome coded 0 and 1. Either the target is a quantity, which calls for OLS, or it is coded
    another way, or y and X are swapped.
  another: The first argument (endog) must lie between 0 and 1. Check which column you passed as the target.
  example: "`(df['left'] == 'Yes').astype(int)`"
lengths:
  title: The lengths do not match
  called:
    [could not be broadcast, Unable to coerce to Series, does not match length of index, Lengths must match,
     must be of the same length, identically-labeled]
  plain: >-
    Two things that are combined item by item have different lengths or labels. Print the `.shape` of each. Often a
    table still has a column that the other side lacks, such as the outcome, or one side has been sorted or filtered.
  another: Each value needs a partner on the other side, and some have none.
  example: shapes (4, 3) and (2,) do not fit, because each row has three values and the other side has two.
shapes:
  title: The shapes do not match
  called: [not aligned, shape mismatch, different sizes]
  broad: true
  plain: >-
    The two sides have different numbers of rows or columns, so print the `.shape` of each. When predicting from a fit,
    the constant (intercept) is most often missing, since `add_constant` skips a one-row frame. Give the same columns in
    the same order, with `has_constant='add'`.
  another: Each coefficient needs one value to multiply, the const included. Count your columns against `model.params`.
  example: "`sm.add_constant(new, has_constant='add')`"
singular:
  title: The columns repeat each other
  called: [Singular matrix, LinAlgError, condition number is large, smallest eigenvalue]
  plain: >-
    Some predictors are collinear, one being nearly or exactly a combination of the others, or they are on very
    different scales. Look at the correlation matrix and drop a redundant column.
  another: The fit cannot separate columns that carry the same information. Removing the duplicate cures it.
  example: a dummy for every region, plus an intercept, is exactly collinear.
separation:
  title: Separation, or no convergence
  called: [PerfectSeparation, Perfect separation, ConvergenceWarning, failed to converge, Maximum number of iterations]
  plain: >-
    The search for coefficients did not converge. Usually a predictor separates the two outcomes perfectly, so its
    coefficient grows without end. Check that the target is not among the predictors, and drop or rescale the culprit.
  another: If a column predicts the outcome perfectly, a larger coefficient always fits better, and none is the best.
  example: predicting gym cancellations from the cancellation fee separates them perfectly.
overflow:
  title: A number overflowed
  called: [OverflowError, overflow encountered, math range error]
  plain: >-
    A result was too large to store, as when `exp` is given more than about 709. `math` stops there, while numpy warns
    and gives infinity. Print the input, since one that big usually means an extreme test or a value in the wrong unit.
  another: The exponential grows so fast that a large input overflows a float. Print the value that goes in.
  example: "`math.exp(1000)` overflows."
no_such_result:
  title: A log or root of a negative number
  called:
    [math domain error, expected a positive input, expected a nonnegative input, encountered in log,
     encountered in sqrt]
  plain: >-
    A logarithm needs a number above zero, and a square root needs one that is not negative. Print what goes in. Check
    too that you meant `log` and not `exp`, which is its opposite.
  another: No ordinary number is the answer to that sum, so the slip is in what went into it.
  example: "`math.log(-2)` fails, while `math.exp(-2)` is about 0.135."
zero_division:
  title: Division by zero
  called: [ZeroDivisionError, division by zero, divide by zero]
  plain: >-
    The number that you divide by came to zero. Print it just above that line. Look for a count that never went up, an
    empty list, or a minus where you meant a plus.
  another: Nothing can be shared among zero, so find out why the bottom of the fraction is 0.
  example: "`sum(prices) / len(prices)` fails when `prices` is empty."
copy_warning:
  title: Writing to a piece of a table
  called: [SettingWithCopyWarning, ChainedAssignmentError, set on a copy of]
  plain: >-
    You wrote to a piece taken from another table, so the change may not land where you meant. It is a warning, and the
    code ran on. For a separate table, add `.copy()` where you take the piece. To change the original, do it in one step
    with `.loc[rows, column]`.
  another: pandas cannot tell whether you mean to change the piece or the table that it came from.
  example: after `cheap = gear[gear['price'] < 50].copy()`, it is safe to add a column to `cheap`.
unpacking:
  title: The names and the values do not match in number
  called: [values to unpack, cannot unpack]
  plain: >-
    The names on the left of `=`, or after `for`, do not match the number of values on offer. Print one item to see how
    many parts it has. A loop over a dict gives only keys unless you add `.items()`, and `.iterrows()` gives two things,
    a label and a row.
  another: Each name takes one value, and there must be none of either left over.
  example: "`for item, price in prices.items():` works, and fails without `.items()`."
changed_in_loop:
  title: A dict changed during its loop
  called: [changed size during iteration]
  plain: >-
    The loop adds to or removes from the dict that it is going through. Leave the dict as it is, and skip what you do
    not need, or work on a copy.
  another: Python loses its place if keys come and go while it is reading them.
  example: "`dict(prices)` makes a copy that you can change freely."
name_as_position:
  title: A name was used as a position
  called: [only integers, indices must be integers, invalid index to scalar, Location based indexing, non-integer key]
  plain: >-
    Lists, arrays, text and `.iloc` take whole-number positions in their square brackets, counting from 0. Here they
    were given something else, such as a name, or the thing is already a single value. Print its `type`. Names work on a
    dict, a Series or a table, and with `.loc`.
  another: An array has no labels, so you can ask it only for its first value, its second, and so on.
  example: with `prices = np.array([120, 30])`, `prices[0]` works and `prices['tent']` does not.
out_of_range:
  title: No such position
  called: [IndexError, IndexingError, index out of range, out-of-bounds]
  plain: >-
    You asked for a position that is not there. Positions start at 0, so the last is one less than the length. Print the
    `len` or `.shape`. Check that the thing is not empty, that you gave no more positions than it has dimensions, and
    that your loop counts the same thing that it looks in.
  another: Three items sit at 0, 1 and 2, so there is nothing at 3.
  example: "`['tent', 'stove'][2]` fails, because the last position is 1."
not_callable:
  title: Round brackets on something that is no function
  called: [is not callable]
  plain: >-
    Round brackets run a function, and the thing before them is not one. Use square brackets to look something up, `*`
    to multiply, and no brackets on `.columns` or `.shape`. A module needs a function's name after a dot. Check too that
    you have not named a variable `sum`, `min` or `list`.
  another: Python reads any name followed by round brackets as "run this".
  example: "`prices['tent']` and `2 * (3 + 4)` work, while `prices('tent')` and `2(3 + 4)` do not."
uncalled_method:
  title: A function was not called
  called:
    ["'method'", "'builtin_function_or_method'", "'function' object", "'function' and", "and 'function'", bound method]
  plain: >-
    You used a function itself where you meant its result. Put round brackets after its name to run it, even if there is
    nothing to go inside them. Square brackets will not do.
  another: Without its round brackets, a function is only named and never run.
  example: "`prices.max()` is a number, and `prices.max` is not."
not_a_collection:
  title: A single value was used as a collection
  called: [is not subscriptable, is not iterable, has no len(), cannot be interpreted as an integer]
  plain: >-
    One side expects a collection and the other a single value. Square brackets, `for`, `sum` and `len` need a
    collection, while `range` needs a whole number. Print the `type` of what you gave, since an earlier line may already
    have picked out one value.
  another: A single number has no items to look up or to go through.
  example: "`for i in range(len(cities)):` works, and `for i in len(cities):` does not."
arguments:
  title: The call does not match the function
  called:
    [positional argument, unexpected keyword argument, takes exactly, takes no arguments, got multiple values for,
     missing required argument]
  plain: >-
    The call gives more, fewer or other arguments than the function takes. Compare it with the `def` line, and keep the
    parameters that a task gives you. Named arguments go last. `append` takes one thing, so a tuple needs its own
    brackets.
  another: Each parameter needs exactly one value, unless it has a default.
  example: "`basket.append(('tent', 120))` works, and `basket.append('tent', 120)` does not."
unhashable:
  title: A list was used as a key
  called: [unhashable type]
  plain: >-
    A dict's key, a set's member or a single label must be a fixed value, such as text, a number or a tuple. Here it was
    a list, a dict or a whole column. Pick out one value, or use a tuple.
  another: Something that can change cannot serve as a name to look things up by.
  example: "`prices['tent']` works on a dict, and `prices[['tent']]` does not."
attribute:
  title: No such attribute
  called: [AttributeError, has no attribute]
  plain: >-
    The thing before the dot has nothing of that name. Check the spelling, and print its `type`. A dict's values need
    square brackets, and a list or an array lacks pandas' methods. With statsmodels, the usual cause is a missing
    `.fit()`, since `summary()` and `params` belong to the fitted result.
  another: Print `type(...)` of the thing before the dot. It is probably not what you think.
  example: "a column has `.std()` but no `.sd()`, and a dict needs `prices['tent']` and not `prices.tent`."
indentation:
  title: A line is indented wrongly
  called: [IndentationError, TabError, unexpected indent, expected an indented block, "'return' outside function"]
  plain: >-
    That line does not start where Python expects. After a line that ends in a colon, go in by four spaces, and start
    every line of that block at the same depth. A function's docstring and its `return` belong inside it. Tab and
    Shift+Tab move a line in and out.
  another: The spaces at the start of a line tell Python which block it belongs to, so they must line up exactly.
  example: a line under `def` goes in four spaces, and a line under a `for` inside that function goes in eight.
syntax:
  title: Python cannot read the line
  called: [SyntaxError, invalid syntax, was never closed]
  plain: >-
    Python could not read the code. Look at the marked line and the one before for an unclosed bracket or quote, a
    missing colon or comma, `=` where you meant `==`, or curly quotes pasted from a document. Each side of `and` or `or`
    must be a whole comparison.
  another: The marked place is where Python gave up, and the slip is usually just before it.
  example: "`if price == 120:` needs both equals signs and the colon."
wrong_type:
  title: A value is of the wrong kind
  called: [TypeError]
  plain: >-
    That line was given a kind of value that it cannot work with, and the message names the kind. Print the `type` of
    each value on the line. Often it is a whole list or dict where you meant one item of it. Arithmetic covers a whole
    array or column at once, but not a list or a dict.
  another: The operation is fine, but not for that kind of thing.
  example: "`np.array([120, 30]) - 5` works, and `[120, 30] - 5` does not."
wrong_value:
  title: A value cannot be used
  called: [ValueError]
  plain: >-
    That line was given the right kind of thing, but a value that it cannot use. The rest of the message says which.
    Print what goes in, and look for something that is empty, the wrong length, or text that is not a number.
  another: The slip is usually in an earlier line, which made the value.
  example: "`min([])` fails because the list is empty."
outdated:
  title: Something will change in a later version
  called: [FutureWarning, DeprecationWarning, Pandas4Warning]
  plain: >-
    This is a warning, so the code still ran. It says that a later version of the library will treat that line
    differently, and usually names what to write instead.
  another: Nothing is broken yet. The library is giving notice of a change.
  example: older pandas warns about `prices[0]` on a labelled Series, and asks for `prices.iloc[0]`.
other_error:
  title: Reading a traceback
  called: [Traceback, "Error:", "Warning:"]
  broad: true
  plain: >-
    I do not know this error. Read it from the bottom, where the last line names the problem, and find the line of your
    own code that it points to. Print the type and value of what goes into that line. An error stops the code, while a
    warning lets it run on.
  another: Split the failing line into small steps, and run again until one of them fails.
  example: "`print(type(x), x)`"
