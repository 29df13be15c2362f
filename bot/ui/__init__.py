"""Replies on their way to Discord, and clicks and forms on their way back."""
