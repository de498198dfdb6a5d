"""Parts that several boards share: macros, their CSS, and what prepares them."""
