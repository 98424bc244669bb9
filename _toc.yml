format: jb-book
root: book/index
defaults:
  titlesonly: false
parts:
  - caption: Counting chances
    chapters:
      - file: book/birthday-paradox
      - file: book/expected-value
      - file: book/normal-approximation
