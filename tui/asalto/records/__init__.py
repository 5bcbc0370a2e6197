"""A sheet as labelled texts, which is how the form, the bestiary and every importer give one."""
