"""What is laid over the panes: menus, pages and forms."""
