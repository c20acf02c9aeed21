name: Bug report / 问题反馈
description: Something doesn't work as the manual says. / 实际表现与手册不符。
labels: [bug]
body:
  - type: markdown
    attributes:
      value: |
        Write in English or Chinese. This report is public, so remove passwords and IP addresses from what you paste.

        可以用中文或英文填写。反馈内容是公开的，粘贴前请删去密码和 IP 地址。
  - type: textarea
    id: problem
    attributes:
      label: What happened, and what did you expect? / 发生了什么？你期望的结果是什么？
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: How can we repeat it? / 如何复现？
      description: List the commands and clicks in order. / 请按顺序写出命令和操作。
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions / 版本
      description: The jar's name, the server, Java, the system and the database. / jar 的文件名、服务端、Java、操作系统和数据库。
      placeholder: Cinderdeep-0.1.0.jar, Paper 1.21.11, Java 21, Debian 12, SQLite
    validations:
      required: true
  - type: textarea
    id: selftest
    attributes:
      label: Self-test / 自检报告
      description: |
        Type `/cd admin selftest full` in the game, and paste `plugins/Cinderdeep/selftest.txt`. Skip this if the plugin doesn't start.
        在游戏内输入 `/cd admin selftest full`，再粘贴 `plugins/Cinderdeep/selftest.txt` 的内容。插件无法启动时可不填。
      render: text
  - type: textarea
    id: log
    attributes:
      label: Log / 日志
      description: The lines of `logs/latest.log` around the problem. / `logs/latest.log` 中问题发生前后的内容。
      render: text
  - type: textarea
    id: files
    attributes:
      label: Your YAML / 相关的 YAML
      description: If the problem is in your own dungeon or settings. / 如果问题出在你自己的地牢或配置中，请贴出相关部分。
      render: yaml
