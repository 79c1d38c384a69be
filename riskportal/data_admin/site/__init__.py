"""Where admins set the name, looks, time zone, patient identifier and local services."""
