# The table itself, as its dictionary describes it.
about_table:
  title: What is this data?
  reply:
    - >-
      {% if exercise.hands_in == "code" %}Your code on this step runs on the small example that is given with it. The
      course's own table is{% else %}This step's table is{% endif %}
      {% if is_own_table %}"{{ table.title }}"{% else %}the one that this course was given to run on{% endif %}. It has
      {{ table_rows }} rows, one for each {{ row }}. {{ table.source if is_own_table }}
    - >-
      {% for name, column in table.columns.items() if column.outcome %}{{ "There is more than one outcome to predict. "
      if loop.first and not loop.last }}{{ "The outcome " if loop.length == 1 }}`{{ name }}` records this: {{
      column.meaning | lower_first }} {% endfor %}
    - >-
      Other steps may use other tables, with their own rows and columns. Where a table is simulated, nobody in it is
      real and its patterns are tidier than in life, but the method is just the same.
  again:
    - >-
      Picture a spreadsheet with {{ table_rows }} lines. Each line is one {{ row }}, and each column is one fact about
      that {{ row }}. We already know how every line turned out, so we can look for the facts that go with the outcome.
      Ask me to show some rows if you would like to see it.
  then: [list_columns, show_rows, column_meaning, get_the_data]

column_meaning:
  title: What does {x} mean?
  reply:
    - |-
      {% set columns = named or ([x] if x else []) %}{% for column in columns -%}
      {{ "- " if columns | length > 1 }}`{{ column }}`{% if column.meaning %} records this:
      {{- " " ~ column.meaning | lower_first }}{% else %} has no description in the course's dictionary.{% endif %}
      {%- if column.is_number and not (column.min == 0 and column.max == 1 and not column.is_fraction) %} It runs from
      {{- " " }}{{ column.min }} to {{ column.max }}{{ " " ~ column.unit if column.unit not in ("", "dollars") }}
      {{- ", and the median is " }}{{ column.median }}.{% endif %}
      {% endfor %}
    - >-
      {% if named | length == 2 and named[0].is_number and named[1].is_number %}{% set r = named[0].corr(named[1]) %}So
      they are two separate measurements.{% if not graded("cluster", "cluster_correlation", "same_information") %} Their
      correlation is {{ r | fixed(2) }}, so they move together {{ "very closely" if r | abs >= 0.9 else "in part" if r |
      abs >= 0.2 else "hardly at all" }}.{% else %} Ask me for their correlation to see whether they move together.{%
      endif %}{% endif %}
    - >-
      {% if named or x %}Each {{ row }} has just one value in a column, and the table holds no more detail behind it.
      Ask me to list the columns if you would like to see the others.{% else %}Name a column, and I will tell you what
      it records, in what units, and over what range. This table has `{{ table.columns | join("`, `") }}`.{% endif %}
  then: [summarize, list_columns, show_rows, about_table]

get_the_data:
  title: How do I get the data?
  reply:
    - >-
      Open the *Data* tab beside this chat, and press *Download the table*. You get a CSV file, which opens in Excel or
      in a notebook. If a step has a table of its own, its download link is under the task.
    - >-
      In a notebook, put the file in the same folder and run this, with the file's own name:
    - |-
      ```python
      import pandas as pd

      df = pd.read_csv("name_of_the_file.csv")
      ```
    - >-
      You do not need the file in order to work here, since I already have the table.
  then: [about_table, list_columns, show_code, need_python]
