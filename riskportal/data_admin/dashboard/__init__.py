"""The figures at /manage/. A job counts and hides them, and the page only draws them."""
