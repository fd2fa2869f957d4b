"""The exact solver, which sees every card. docs/solver.md describes its method.

A .pxd file gives Cython the C types of the module of its name, which runs unchanged without them.
"""
