"""The computer players, and the advice that they give."""
