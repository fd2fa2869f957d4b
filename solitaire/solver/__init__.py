"""The exact solver, which sees every card. docs/solver.md describes its method."""
