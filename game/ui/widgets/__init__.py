"""Controls, fields, toasts and other parts that screens and views share."""

from components.old_names import keep_old_names

keep_old_names(__name__)
