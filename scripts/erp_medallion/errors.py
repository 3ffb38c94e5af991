"""Mistakes that a user can put right. The command line prints them without a traceback."""


class ErpMedallionError(Exception):
    """A message that names the place, the cause and the fix."""

    exit_code = 1


class DataError(ErpMedallionError):
    """Data was refused, or a check failed."""


class ConfigError(ErpMedallionError):
    """The call or the configuration is wrong."""

    exit_code = 2
