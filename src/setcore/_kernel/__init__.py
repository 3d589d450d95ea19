"""Compiled code. It works on ids, and trusts its callers to have checked single tables."""
