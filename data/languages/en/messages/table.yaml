# The /table commands. A table is one campaign, and the common table is the one that a server's other channels share.

notAtCommonTable:
  link: This channel is at the common table, so you cannot link a channel.
  unlink: This channel is at the common table, so you cannot unlink a channel.
  addGm: This channel is at the common table, so you cannot add a GM.
  removeGm: This channel is at the common table, so you cannot remove a GM.
  close: This channel is at the common table, so you cannot close the table.
  # Follows each of those.
  advice: Its GMs are set with /table gm role, and /table open makes a table of its own here.

notOnServer:
  direct: A direct message is already your own table. Use /table on a server.
  group: A group message is one table, with no other channel or role. Change its GMs with /table gm add and remove.

# The names of tables that nobody has named.
titles:
  group: This group's table
  direct: Your private table
  common: The common table
  new: New table

card:
  here: "The table here: {table}."
  gms: GMs
  unclaimed: "None yet: anybody may run this table with `/table open`"
  role: Everyone with {role}
  noRole: "No GM role yet: an admin sets one with `/table gm role`"
  admins: Admins are GMs everywhere
  selfAppointed: No admin appointed this table's GMs, so they see only as much of the server's house rules as players do
  channels: Channels, with their threads
  otherChannels: Every channel without a table of its own
  rules: Rules
  characters: Characters

open:
  button: Run this table
  done: "The table “{table}” is open here, with its own characters, GMs and house rules."
  claimed: "{name} is now the GM here."
  secretsDeleted: What the last GM kept secret has been deleted.
  hasGm: This table already has a GM, who can add you with /table gm add. /table show names them.
  forbidden: Only an admin (with Manage Server) or somebody with the GM role can open a table or link a channel to one.
  taken: That channel already belongs to an opened table. Its GM can /table unlink it or /table close.
  fight: A GM is running an encounter in that channel. Use another channel, or ask them to /encounter end.
  hereButton: Open a table here

link:
  done: "{channel} is now at this table."
  doneHere: This channel is now at {table}.
  gone: That table is closed, or you are no longer its GM. See /table list.

unlink:
  done: "{channel} is no longer linked to this table."
  notLinked: That channel is not linked to this table. See /table show.
  onlyChannel: That is this table's only channel. Link another first, or /table close.

gm:
  added: "{name} is now a GM here."
  already: "{name} is already a GM here."
  removed: "{name} is no longer a GM here."
  notOne: "{name} is not one of this table's named GMs. See /table show."
  roleSet: Everyone with {role} is now a GM at the common table, and may open tables.
  roleCleared: You gave no role, so {role} is no longer the GM role. Only admins are GMs at the common table now. To set a role, add the option `role`.
  noRole: This server has no GM role, so only admins are GMs at the common table. To set one, add the option `role`.

# An admin accepts the GMs of a table that somebody opened without one.
appoint:
  button: Appoint these GMs
  done: This table's GMs are appointed. They now see all the server's house rules, secrets included.
  changed: This table's GMs have changed since. See /table show.

# For the only GM of a group message's table, who is about to stop being one.
lastGm:
  question: Stop being a GM here?
  warning: >-
    {tables, plural, one {You are the only GM of a group's table, which anybody there could then claim.}
    other {You are the only GM of # groups'' tables, which anybody there could then claim.}}
    A claim deletes its prepared encounters, its lurking, disguised and hidden creatures, and what its house rules keep from
    players. Those are attached.
  advice: Nobody will be able to read the secrets in its history. To keep it all, first hand over with /table gm add.
  button: Step down

list:
  forbidden: Only an admin (with Manage Server) or somebody with the GM role can list the tables. Ask one.
  empty: There is no opened table to list. /table open gives this channel one.
  title: Tables
  count: "{count, plural, one {# opened table} other {# opened tables}}."
  countWithPage: "{count, plural, one {# opened table} other {# opened tables}}, page {page, number} of {pages, number}."
  runBy: "{count, plural, one {# character} other {# characters}}, run by {gms}"
  runByAdmins: "{count, plural, one {# character} other {# characters}}, run by the admins"
  previous: Previous
  next: Next
  menu: Link this channel to…

# A character who moved to a table that had one of that name.
renamed: "{old} is now {name}, because the name was taken."

close:
  question: >-
    Close {table}? Its characters and history move to the common table, where only admins can read its secrets. Its boards
    are dropped. Its house rules, prepared encounters and secret characters are kept only in the attached file. This cannot be undone.
  button: Close the table
  done: >-
    {table} is closed, and {count, plural, one {# character} other {# characters}} moved to the common table. The campaign is
    attached, for /table import.
  classless: The common table lacks the class of {names}. Change it with /character edit.
  # For a GM whom no admin appointed. `name` is a character.
  refused:
    selfServiceOff: Closing would move characters to the common table, where only its GMs may make any.
    neverPlayed: Closing would move {name} to the common table, and their player has never played here.
    tooMany: Closing would give the player of {name} more than {most, number} characters at the common table.
    # Follows each of those.
    advice: Ask an admin to close the table, or first use /character delete.
    commandsTooMany: "{name} commands more creatures than the common table allows, and /character release would let them go."

# What stayed at a channel's old table when it was given to a new one.
bring:
  button: Bring characters and history
  # `things` is a list of these three and of characters' names.
  things:
    board: the board
    history: the history
    characters: "{count, plural, one {# character} other {# characters}}"
  stayedAtCommon: "Left at the common table: {things}."
  stayedAtOld: "Left at the channel's old table: {things}."
  came: "Brought along to {table}: {things}."
  wouldLeave: "{names} also {count, plural, one {plays} other {play}} in other channels there, and would leave those."
  haveLeft: "{names} also {count, plural, one {plays in other channels, but is} other {play in other channels, but are}} now at this table only."
  askAdmin: A GM of both tables, such as an admin, can bring all that here from /table show.
  forbidden: Only somebody who is a GM of both tables can bring the characters and history here. Ask an admin.
  thatChannelLeft: That channel is no longer at this table. See /table show.
  thisChannelLeft: This channel is no longer at that table. See /table show.
  newBoard: There is a new board already, which the old one would replace. Clear it with /encounter end first.
  nothing: "Nothing is left to bring: everything is here already."
  secretsQuestion: "{names} {count, plural, one {commands} other {command}} creatures with secrets, which must not pass to this table's GMs. The creatures would come as players knew them, and you would get the old table's campaign file with the truth."

# What Discord shows beside each command and option, in at most 100 characters.
describe:
  channel: Which channel
  user: Who
# {names} are characters.
lostSecrets: The disguised or hidden creatures that {names} {count, plural, one {commands} other {command}} are now as players knew them, without their secrets.
secretsInFile: What was secret about the commanded creatures is only in the attached file, and so is any creature that a secret roll commanded.
request:
  button: Ask an admin
  asks: "{name} asks to be a GM in this channel."
  wouldOpen: If an admin agrees, the channel gets a table of its own, with its characters, board and history. If it has one by then, they join its GMs. A GM sees that table's secrets, and those of the server's house rules.
  wouldAdd: If an admin agrees, they join this table's GMs, who see all its secrets, and those of the server's house rules.
  grantButton: Make {name} a GM
  onlyAdmin: Only an admin (with Manage Server) can agree to that request.
  alreadyAsked: You asked here within the last hour, so I have not posted it again. Point an admin to that request.
  gone: That request is out of date, or belongs to another channel.
  continueButton: Continue
  mayContinue: "{name} can press Continue to try their command again."
  notYours: That button is for the person who asked to be a GM.
  nothingWaits: There is no command waiting to continue. If yours has not run yet, send it again, with any file that it had.
