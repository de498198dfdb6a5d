"""The rules of Pub Dice: pure Python that knows no browser, clock or random source."""
