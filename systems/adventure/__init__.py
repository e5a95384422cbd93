"""Lost in Your Apartment, a text adventure."""
