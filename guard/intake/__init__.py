"""How instructions get in: matter files, imports, plain English, starter packs and suggestions."""
