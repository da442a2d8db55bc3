"""The interfaces that make up `Rule`, one to a module.

A hook that takes a `Game` may change it, and unless it says otherwise may roll, ask and queue tasks. A hook
that takes a `State` only answers, and is also called with a side's view, where secrets are missing.
"""
