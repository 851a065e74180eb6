"""The server: the API, the add-in's files, the console and the demonstration. `app.py` puts them together."""
