"""Controls, fields, toasts and other parts that screens and views share."""
