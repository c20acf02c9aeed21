name: PlaceholderAPI
version: 2.0.0-stand-in
main: me.clip.placeholderapi.PlaceholderAPIPlugin
api-version: '1.21'
description: A stand-in for tests. It is not PlaceholderAPI.

commands:
  papi:
    usage: |
      /<command> set <name> <value of %test_name%>
      /<command> list
      /<command> reload
