"""The screens of Pub Dice. Only `browser` knows that they run in one."""
