"""Invents one business in plain terms and writes it as an ERP would store it.

Nothing is imported here, so that `erp-medallion --help` stays instant.
"""
