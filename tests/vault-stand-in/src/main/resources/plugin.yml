name: Vault
version: 1.7.0-stand-in
main: net.milkbowl.vault.Vault
api-version: '1.21'
description: A stand-in for tests. It is not Vault.

commands:
  eco:
    usage: |
      /<command> set <UUID> <amount>
      /<command> balance <UUID>
      /<command> <has, withdraw or deposit> <UUID> <works, refuses or throws>
