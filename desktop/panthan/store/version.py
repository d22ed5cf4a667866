"""What marks a file as a campaign, and as one of the newest schema."""

#: "PNTH", in the header of every campaign file.
APPLICATION_ID = 0x504E5448
#: The last migration in db/versions.
REVISION = "0011"
