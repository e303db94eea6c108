"""The learned parser: from a text and a schema to mentions, figures and statements. It never decides what is true."""
