"""The one reading of Markdown, for the window, paper, import and export."""
