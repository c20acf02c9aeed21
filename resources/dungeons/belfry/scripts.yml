# yaml-language-server: $schema=../../schemas/scripts.schema.json
# Set by the nave's secret chest, and read by the boss.
# 由中殿的秘密宝箱设置，首领战会读取它。
variables: { run: [knows_name] }
