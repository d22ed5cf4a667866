"""Building and trying the Windows program on Debian, under Wine."""
