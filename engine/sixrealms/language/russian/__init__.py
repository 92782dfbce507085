"""The Russian lexer. It keeps every parse of a word, and lets the clause choose among them."""
