"""The Sessions page, and the dialogs that plan and end one."""
