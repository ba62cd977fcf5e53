"""The tricks of a deal as bits, for counting cards and playing them out many times a move.

The engine decides the rules. This is a model of them, and a property test holds the two equal.
"""
