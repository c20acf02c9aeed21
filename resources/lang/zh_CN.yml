# Cinderdeep 的简体中文文本。可随意修改；删除的条目会使用内置文本。
# 颜色：&c 或 &#rrggbb。每条文本可使用此处已有的 {占位符}。
# 如需其他语言，请复制本文件并以客户端语言代码命名，如 zh_TW.yml。

comma: "，"
chat: "&6Cinderdeep &8» &7{text}"
boss-bar: "&c{name} &f{health}&7/{full}"

scoreboard:
  entrance:
    - ""
    - "&7模式：&f{mode}"
    - "&7种子：&f{seed}"
    - ""
    - "&e走进前方的门"
  floor:
    - "&f{floor_name}"
    - "&7层数 &f{floor}&7/{floors}"
    - ""
    - "&f{room_name}"
    - "&7房间 &f{room}&7/{rooms}"
    - "&7剩余怪物：&c{mobs}"

kind:
  start: "&f入口"
  combat: "&c战斗"
  elite: "&6精英"
  reward: "&e奖励"
  shop: "&a商店"
  rest: "&b休息"
  event: "&d事件"
  boss: "&4首领"
  retreat: "&2撤退"

floor:
  name: "第 {floor} 层"
  entrance: "入口"
  endless: "∞"
  of: "&7第 {floor} 层，共 {floors} 层"
  of-endless: "&7第 {floor} 层"
  cleared: "&a本层已通关：&f{name}"

room:
  entered: "&f{name} &7（{room}/{rooms}）"
  wave: "&c第 {wave} 波，共 {waves} 波"
  stragglers: "&e残余的怪物被拖到了明处"

door:
  label:
    - "{kind}"
    - "&f{name}"
    - "&7{promise}"
  open: "道路已开启，走进一扇门："
  line: "  &8{side}：{kind} &f{name} &7- {promise}"
  left: "左"
  middle: "中"
  right: "右"
  home: "回家"
  building: "&7下一个房间正在成形……"
  promise:
    quiet: "没有怪物"
    wave: "一波怪物"
    waves: "{waves} 波怪物"
    elite: "更强的怪物"
    boss: "本层的主宰"
    retreat: "就此结束冒险"

run:
  starting: "正在进入 {dungeon}&7（{mode}&7）……"
  welcome: "&7走进前方的门，开始冒险"
  rejoined: "你的位置一直保留着，欢迎回来。"
  ended-meanwhile: "你离开期间冒险已经结束，正在送你回去。"
  going-home: "&7正在送你回去……"
  ended: "{dungeon}&7：{outcome}"
  summary:
    - "  &7通关层数：&f{floors}&7，击杀：&f{kills}&7，用时：&f{time}"
    - "  &7模式：&f{mode}&7，种子：&f{seed}"

outcome:
  victory: "&6胜利！"
  retreat: "&a安全撤退"
  wipe: "&c全军覆没"
  left: "你退出了冒险。"
  escaped: "你被传送了出去，冒险就此结束。"
  barred: "&c另一个插件阻止了传送，请告知管理员。"
  timed-out: "位置保留已超时。"
  stopped: "管理员终止了这次冒险。"
  shutdown: "服务器或插件正在重启。"
  fault: "&c发生错误，冒险已结束。你的物品安然无恙。"

refused:
  drop: "&c地牢中不能丢弃物品"
  throw: "&c地牢中不能投掷该物品"
  teleport: "&c地牢中不能传送，输入 /cd leave 可离开"
  command: "&c地牢中不能使用该命令。&7输入 &f/cd leave&7 可离开。"
  trespass: "&c不能传送进地牢，&7请使用 &f/cd play&7。"
  kept: "你的背包已满。物品已代为保管，一有空位就会归还。"

play:
  choose: "输入 &f/cd play <地牢> [模式] [种子]&7 开始冒险："
  choice: "  &f{id} &8- &f{name} &7（{modes}）"
  no-dungeons: "当前没有可玩的地牢。管理员可用 &f/cd admin check&7 查看原因。"
  already: "&c你已经在冒险中了，&7请先输入 &f/cd leave&7。"
  not-playing: "&c你不在任何冒险中。"
  party-size: "{dungeon}&c 需要 {players} 名玩家。"
  full: "&c地牢已满，&7请过几分钟再试。"

command:
  unknown: "&c无法识别“{word}”。"
  did-you-mean: "{problem}&7你是想输入 &f{word}&7 吗？"
  options: "{problem}&7可选：&f{options}"
  usage:
    - "&c命令格式不对："
    - "{usage}"
  forbidden: "&c你需要 {permission} 权限。"
  none: "&c你没有使用这些命令的权限。"
  players-only: "&c只有玩家才能使用该命令。"
  too-long: "&c命令最多 {words} 个词，每个词最多 {letters} 个字符。"
  no-dungeon: "&c没有名为“{word}”的地牢。"
  broken-dungeon: "&c地牢 {id} 的文件有错误。&7管理员可用 &f/cd admin check {id}&7 查看。"
  no-mode: "&c没有名为“{word}”的模式。"
  no-run: "&c没有编号或玩家为“{word}”的冒险。"
  bad-seed: "&c“{word}”不是有效的种子，&7请使用不超过 18 位的整数。"
  bad-number: "&c“{word}”需要 1 到 {max} 之间的整数。"

help:
  heading: "命令列表："
  play: "  &f/cd play <地牢> [模式] [种子] &8- &7开始冒险"
  leave: "  &f/cd leave &8- &7放弃冒险并离开"
  help: "  &f/cd help &8- &7显示本列表"
  reload: "  &f/cd admin reload &8- &7文件无错误时重新加载"
  check: "  &f/cd admin check [地牢] &8- &7只检查文件，不做更改"
  preview: "  &f/cd admin rogue preview <地牢> [种子] [floors=10] [players=1] [模式] &8- &7预览各层和门"
  inspect: "  &f/cd admin inspect [玩家|编号] &8- &7查看准星所指的怪物，或某次冒险的全部怪物"
  runs: "  &f/cd admin runs &8- &7列出进行中的冒险"
  stop: "  &f/cd admin stop <玩家|编号|all> &8- &7终止冒险并送回玩家"
  status: "  &f/cd admin status &8- &7查看负载和每刻耗时"

files:
  reading: "正在读取文件……"
  busy: "&c文件正在读取中，&7请稍后再试。"
  summary: "{dungeons} 个地牢中有 {playable} 个可玩；错误 {errors} 个，警告 {warnings} 个"
  reloaded: "&a已重新加载：&7{summary}。进行中的冒险沿用开始时的内容。"
  refused: "&c文件有错误，未做任何更改。&7请修正上述错误后再重新加载。"
  checked: "检查完毕：{summary}。"
  playable: "{name} 可以游玩。房间 {rooms} 个，警告 {warnings} 个。"
  unplayable: "此地牢无法开始。错误 {errors} 个，警告 {warnings} 个。"
  failed: "&c读取文件失败（{detail}），未做任何更改。请反馈此问题。"
  error:
    - "&c错误 &f{at}&7：{message}"
    - "&8  {source}"
  warning:
    - "&e警告 &f{at}&7：{message}"
    - "&8  {source}"
  more: "&7……另有 {count} 条，见控制台。"

runs:
  heading: "进行中的冒险：{runs} 个，上限 {most} 个"
  line: "  &f#{run} {dungeon} &7{mode}，种子 {seed}，第 {floor} 层，房间 {room}，怪物 {mobs}，{time}：&f{players}"
  stopped: "已终止的冒险：{runs} 个"

status:
  heading: "版本 {version}"
  report:
    - "  &7服务端：&f{server}&7，MythicMobs：{mythic}"
    - "  &7地牢：{dungeons} 个中有 &f{playable}&7 个可玩"
    - "  &7冒险：&f{runs}&7/{most}，玩家：&f{players}&7，怪物：&f{mobs}"
    - "  &7房间：使用中 &f{leased}&7，备用 &f{spare}"
    - "  &7最近一分钟每刻耗时：平均 &f{mean} ms&7，P99 &f{p99} ms&7，最长 &f{worst} ms"
    - "  &7方块与刷怪的预算：每刻 &f{budget} ms"
  found: "&a已找到"
  missing: "&f未安装"

preview:
  heading: "{dungeon}&7，模式 {mode}&7，种子 &f{seed}&7；方括号内为所选的门"
  floor: "&e{floor}. &f{name} &7- 等级 +{level}，生命 ×{health}，伤害 ×{damage}，数量 ×{amount}"
  step: "   &8{room}：{doors}"
  door: "{kind} &7{room}"
  taken: "&f[{kind} &f{room}]&7"
  mobs: "        &7第 {wave} 波：{mob} {count} 只，{figures}"
  strength: "生命 ×{health}，伤害 ×{damage}"
  retreat: "   &2此后有撤退之门"

inspect:
  heading: "服务器上的怪物数据，共 {mobs} 个："
  nothing: "&c准星没有对准地牢怪物。&7请对准一只，或指定一名玩家。"
  empty-room: "该房间目前没有怪物。"
  mob: "  &f{mob}&7：{figures}"
  health: "生命 &f{health}/{max}&7（×{factor}）"
  damage: "伤害 &f×{factor}&7"
  armor: "护甲 &f{armor}&7"
  toughness: "韧性 &f{toughness}&7（服务器上限 {held}）"
  level: "等级 &f{level}&7"
  glowing: "发光"
  boss: "首领"
  factors: "    &8生命/伤害来源：{factors}"
  factor: "{name} ×{health}/×{damage}"

factor:
  party: "队伍"
  mode: "模式"
  floor: "层数"
  elite: "精英"
  boss: "首领"
  room: "房间"
  script: "脚本"

log:
  ready: "已就绪：{summary}。"
  run-ended: "冒险 #{run}（{dungeon}，种子 {seed}，玩家 {players}）：{outcome}"
  unknown-mob: "房间 {room}：本服务器没有怪物 {mob}，已跳过。请检查名称，或为 MythicMobs 怪物设置 `fallback`。"
  spawn-refused: "房间 {room}：{mob} 的生成被阻止，已跳过。请让领地类和清理类插件允许 `cinderdeep` 世界生成怪物。"
  panic: "内部错误导致冒险 #{run} 结束，玩家已被送回。请反馈此问题：{detail}"
  fault: "内部错误，请反馈此问题：{detail}"
  defaults: "无法写入默认文件（{detail}）。请给予服务器 plugins/Cinderdeep 的写入权限后重启。"

outage:
  unavailable: "地牢暂不可用，管理员可在服务器日志中查看原因。"
  unknown-platform: "Cinderdeep 无法运行：此 jar 不含适用于 {detail} 的本地库。请换用为本系统构建的 jar，或在本系统上用 ./dev build 构建。"
  access-denied: "Cinderdeep 无法运行：Java 禁止了本地访问。请在启动命令的 -jar 之前加上 --enable-native-access=ALL-UNNAMED，然后重启。（{detail}）"
  not-writable: "Cinderdeep 无法运行：本地库无法解压到 plugins/Cinderdeep/native，临时目录也不可用。请清理磁盘空间或给予该目录写入权限，然后重启。（{detail}）"
  not-executable: "Cinderdeep 无法运行：插件目录以 noexec 方式挂载，临时目录也不可用。请在启动命令中加上 -Djava.io.tmpdir=<允许执行程序的目录>，然后重启。（{detail}）"
  not-loadable: "Cinderdeep 无法运行：系统拒绝加载其本地库。jar 可能已损坏，或是为更新的、不同的 C 运行库构建的。请重新获取 jar，或在本系统上用 ./dev build 构建。（{detail}）"
  not-started: "Cinderdeep 无法运行：游戏核心启动失败。请重启服务器；若仍无效，请反馈此问题：{detail}"

problem:
  warning: "警告"
  error: "错误"
  did-you-mean: "{problem}；你是想写 `{word}` 吗？"
  variable: "未知变量 `{name}`；此处可用 {known}"
  no-variables: "此处不支持变量，`{name}` 会原样显示；请去掉花括号"
  file:
    too-large: "文件超过 1 MiB 的上限；请精简内容"
    encoding: "文件不是 UTF-8、UTF-16 或 GBK 文本；请另存为 UTF-8"
    unreadable: "无法读取（{detail}）；请检查权限"
    folder-too-full: "文件夹超过 {limit} 项的上限；请移走一部分"
    misnamed: "此文件不会被读取；请改名为 `{name}`"
    too-many: "此文件的问题超过 {limit} 个；修正后才能看到其余的"
  yaml:
    syntax: "YAML 语法有误（{detail}）；请检查此行及上一行的缩进、引号和括号"
    tab: "缩进用了制表符（Tab）；请改用空格"
    false-space: "键的前面或后面是全角空格或不换行空格；请改用普通的半角空格"
    wide-colon: "键后面是全角冒号 `：`；请改为半角 `:` 加一个空格"
    unquoted-color: "未加引号的 `&` 会被 YAML 当作锚点而非颜色代码；请给整段文字加上引号"
    unquoted-variable: "未加引号的花括号会被 YAML 当作映射而非变量；请给整个值加上引号"
    second-document: "第二个 `---` 之后的内容会被忽略；请删除该行"
    too-deep: "嵌套超过 {limit} 层的上限；请减少层级"
    too-many-nodes: "展开别名后，文件超过 100,000 个节点或 16 MiB 文本的上限；请精简"
  key:
    unknown: "未知的键 `{key}`，已忽略；此处可用的键有 {known}"
    repeated: "`{key}` 重复出现，以最后一个为准；请删除其中一个"
    phrase: "插件没有 `{key}` 这条文本；请删除"
    no-phrase: "此地牢 lang 文件夹中没有 `{key}`；请添加"
  value:
    text: "此处需要文本，已忽略；请加上引号"
    too-long: "超过 {limit} 个字符的上限，已忽略；请缩短"
    too-many: "超过 {limit} 项的上限，此项及其后的内容已忽略"
    flag: "已忽略；请写 `true` 或 `false`"
    whole: "已忽略；请写 {min} 到 {max} 之间的整数"
    number: "已忽略；请写 {min} 到 {max} 之间的数字"
    range: "已忽略；请写 {min} 到 {max} 之间的整数，或从小到大的范围，如 `2-3`"
    choice: "`{word}` 已忽略；可选值有 {options}"
    map: "已忽略；此处应写 `键: 值`，冒号后要有空格"
    list: "已忽略；此处应写列表，如 `[a, b]`"
  formula:
    unexpected: "公式从 `{rest}` 起无法解析，改用默认值；请检查是否少写或多写了运算符"
    unfinished: "公式不完整，改用默认值；请补全"
    unclosed: "公式缺少 `)`，改用默认值；请补全括号"
    function: "未知函数 `{name}`，改用默认值；可用的函数有 {known}"
    arguments: "`{name}` 的参数个数不对，改用默认值；请检查逗号"
    unusable-on-floor: "在第 {floor} 层、{players} 名玩家时结果为 {result}，该处改用默认公式；结果须为有限值，倍率须大于 0"
    unusable-for-party: "{players} 名玩家时结果为 {result}，该处改用默认公式；结果须为大于 0 的有限值"
  kind:
    unknown: "未知的类型 `{kind}`，已跳过；可用的类型有 {known}"
    no-door: "`{kind}` 不是门的类型，已跳过；起点和首领房间有各自的门"
  dungeon:
    id: "名称无法在命令中输入，已跳过此地牢；请去掉文件夹名中的空格"
    missing: "地牢必须有 dungeon.yml；请创建该文件，内容可以为空"
    length: "已忽略；请写 1 到 {max} 之间的层数，或 `endless`"
    mode-id: "已跳过此模式；名称须为一个词，且不能是数字"
  floor:
    name-key: "`{key}` 已忽略；请写层数或 `default`"
    unknown-room: "没有房间 `{id}`，已跳过；请写 rooms/ 下的文件夹名"
    no-boss-room: "`{id}` 不是首领房间，已跳过；请为它设置 `type: boss`"
    no-boss: "第 {floor} 层没有首领房间，地牢无法开始；请添加 `floors` 包含该层的 `type: boss` 房间，或在 floors.yml 中为该层设置 `boss-pool` 或 `boss: false`"
    no-rooms: "第 {floor} 层没有可放在门后的房间，将借用其他层的房间或空厅；请添加 `floors` 包含该层的房间"
    first: "第 {floor} 层没有可进入的 {kind} 房间，第一个房间改按 `types` 抽取；请添加房间、调高 `max` 或修改 `first`"
    first-held-back: "第 {floor} 层唯一的一次 {kind} 要留给 `before-boss`，第一个房间改按 `types` 抽取；请调高该类型的 `max` 或修改 `first`"
    guarantee-over-max: "第 {floor} 层的 {kind} 会先达到 `max`，保底无法实现；请调高 `max` 或降低保底"
    before-boss: "第 {floor} 层没有这些类型的可进入房间，最后一次选择将照常抽取；请添加房间或调高 `max`"
    guarantee-no-room: "第 {floor} 层没有可进入的 {kind} 房间，保底无法实现；请添加房间或调高 `max`"
    guarantee-too-many: "第 {floor} 层在 `rooms` 为 {rooms} 时无法满足全部保底；请降低保底，或调高 `rooms` 或 `doors`"
  room:
    missing: "文件夹中没有 room.yml，已跳过此房间；请创建该文件"
    loose: "此文件不会被读取；请移到 rooms/{id}/room.yml"
    no-type: "已跳过此房间；请设置 `type`，如 `type: combat`"
    floors: "已忽略；请写层数（如 `2`）、范围（如 `1-3`、`4+`）或它们的列表"
    size: "已忽略；请写 `small`、`medium`、`large` 或 `[宽, 高, 深]`"
    own-blocks: "此版本不读取蓝图和结构文件，改用生成的大厅；可用 `theme` 和 `size` 调整"
    wave-limit: "这一波超过 {limit} 只怪物的上限，将被削减；请拆成多波"
    more-groups: "这一波有 {groups} 组怪物，每组至少一只，而 `max-mobs` 为 {limit}；请调高"
    no-footing: "{at} 处没有可站立的地面或空间；请换一个 `size` 或 `cover`"
    unreachable: "从入口走不到 {at} 处的门；请换一个 `size` 或 `cover`"
  mob:
    no-type: "已跳过这一组；请设置 `type`，如 `type: zombie`"
    unknown: "未知的怪物 `{name}`，已跳过；请使用 Minecraft ID 或 `mythic:<名称>`"
    item: "未知的物品 `{name}`，已跳过；请使用 Minecraft ID，如 `iron_sword`"
    effect: "未知的效果 `{name}`，已跳过；请使用 Minecraft ID，如 `speed`"
  script:
    verb: "`{verb}` 不是已知的指令，已跳过此行；可用的指令有 {known}"
    unquoted: "YAML 把此行的冒号或花括号当作了映射，已跳过；请加上引号"
    sound: "已跳过此行；格式为 `sound <音效键> [音量 0-100] [音调 0-2]`，如 `sound entity.wither.spawn`"
    delay: "已跳过此行；请写刻数（`delay 40`）或秒数（`delay 2s`），最长一小时"
    scale: "已跳过此行；格式为 `rogue scale health=1.2 damage=1.1 level=2`，倍率须大于 0，等级须为整数"
