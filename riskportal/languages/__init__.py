"""The languages of the public's pages: catalogues, who checked them, and each visitor's choice."""
