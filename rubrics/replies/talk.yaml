# The conversation itself. An entry with no reply is answered by the function of its name in chat/moves/.
greeting:
  title: Hello
  act: redirect
  reply: Hello. We are on "{{ exercise.title }}". Ask me anything about it, or press one of the buttons below to start.
thanks:
  title: Thanks
  act: redirect
  reply: You are welcome. Ask the next thing, or try out a sentence on me, whenever you like.
okay:
  title: OK
  act: redirect
  reply: >-
    Good. {% if exercise.hands_in == "text" %}When you are ready, put it in your own words, here or in the answer box, and I will
    check it.{% else %}Carry on when you are ready, and ask if anything is unclear.{% endif %}
"yes":
  title: "Yes"
  act: clarify
  reply: Which would you like? Press one of the buttons, or say it in a few words.
"no":
  title: "No"
  act: redirect
  reply: That is fine. Tell me what you would like instead.
dont_know: {title: I do not know}
goodbye:
  title: Goodbye
  act: redirect
  reply: Goodbye. Your chat, drafts and attempts are saved, and the lesson will reopen at this step.
simpler: {title: Say it more simply}
example: {title: Give me an example}
pushback: {title: Isn't that the same thing?}
same_for: {title: "And for {x}?"}
restated: {title: So have I understood?}
not_what_i_asked: {title: That is not what I asked}
this_number: {title: What is this number?}
recap: {title: Sum up what we have covered}
quiz_me: {title: Give me a practice question}
none: {title: Something that nothing answers}
show_code:
  title: Show the code for that
  reply: This is the code behind my last result. It runs in any notebook that has the table from the Data tab beside it.
  then: [explain_fit_code, extract_results, get_the_data]
ask_staff:
  title: Ask the staff
  act: redirect
  reply: >-
    {% if has_staff %}I have passed your question to the staff. Their answer will appear in this chat, and you can carry on
    meanwhile.{% else %}This tutor is not running for a class, so I cannot reach any staff. Copy your question to your instructor
    or TA, with the step that you are on.{% endif %}
are_you_sure:
  title: How do I know that you are right?
  reply:
    - >-
      You can check me. Every figure that I give is computed from the table by statsmodels, and none is guessed. Each result comes
      with its code, so download the table from the Data tab and run that code yourself.
    - I can misread a question, though. If a reply seems off, say so, or put it in other words.
  then: [show_code, different_from_friend, get_the_data]
upset:
  title: I feel lost
  act: hint
  reply:
    - >-
      That is a normal way to feel with this material, and you do not need to be a maths person for it. We can take one small
      piece at a time, and nothing that you say here costs points.
    - >-
      {% if exercise.suggestions and not exercise.reveal %}A good first move is to ask me "{{ exercise.suggestions[0] }}".{% else %}A
      good first move is to try the picture, and see what changes.{% endif %}{% if exercise.criteria %} Then say "walk me through
      it", and I will ask you one easy question after another.{% endif %}
  then: [the_task, walk_through, hint]
rude:
  title: This is useless
  act: redirect
  reply: >-
    I am sorry that this is frustrating. Tell me the one thing that is in your way, in a few words, or press a button below, and I
    will try again.
  then: [hint, what_is_missing, abilities]
who_are_you:
  title: What are you?
  reply: >-
    I am a program, and no person is typing. I match your question to answers that were written for this course, and fill them
    in from real fits of your table. When I cannot tell what you mean, I say so.
  then: [abilities, are_you_sure, who_sees_this]
who_sees_this:
  title: Who can read this chat?
  reply: >-
    {% if has_staff %}Your instructors and TAs can read this chat, and other students cannot.{% else %}This chat is saved on the
    computer that runs the tutor, and no class staff see it.{% endif %} The chat is not graded, and hints cost no points. Only what
    you hand in counts.
  then: [points_for, resubmit]
abilities:
  title: What can you do?
  reply:
    - |-
      - Fit or change a model, and predict from it: "drop the weak predictors".
      - Explain any number or idea. You can also click a number in a table.
      - Draw plots, and count or describe rows.
      - Check a sentence of your answer, give hints, and help with Python errors.
    - The one thing that I will not do is write your graded answer or code.
  then: [the_task, hint, quiz_me]
off_topic:
  title: Something outside the course
  act: redirect
  reply: >-
    That is outside this course, so I will leave it. I can run fits, explain the regression ideas and react to your answers. Shall
    we go back to "{{ exercise.title }}"?
language:
  title: Can we use another language?
  act: redirect
  reply: >-
    I can only work in English, I am sorry. Short, simple English is fine, and mistakes in grammar cost nothing. Say "simpler"
    after any reply, and I will use easier words.
  then: [the_task, spelling_counts]
where_to_learn:
  title: Where can I review this?
  reply:
    - >-
      Start with your own course notes, since they set what an exam asks, and I do not know what will be on one. Here, you can reopen
      any step, ask me to explain any term, or ask for a practice question.
    - >-
      For a book, *An Introduction to Statistical Learning* is free online. Chapter 3 covers linear regression, and chapter 4 logistic
      regression and classification.
  then: [quiz_me, overview, recap]
