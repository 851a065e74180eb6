"""The models that read meaning: what they are asked, how they are prepared, and one reader that runs them."""
