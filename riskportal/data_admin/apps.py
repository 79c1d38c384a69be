from django.apps import AppConfig


class DataAdminConfig(AppConfig):
    name = "riskportal.data_admin"
    # Released databases record this app's migrations and tables under this label.
    label = "programme"
