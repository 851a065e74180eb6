"""Reading English: sentences, names, figures and terms in code, and meaning by a local model."""
