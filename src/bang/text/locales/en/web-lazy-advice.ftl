### Around a hint. Its sentences are in hints.ftl.

advice-close = Hide the hint
advice-roles-button = Roles
advice-roles-help = Read from your own role and what everyone has seen. Players can bluff.
advice-roles-none = No role is hidden at this table.
