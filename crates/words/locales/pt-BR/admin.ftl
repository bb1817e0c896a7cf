admin-needs-manage-server = Isso exige a permissão **Gerenciar servidor**.
admin-no-such-match = Não achei essa partida neste servidor. Use o comando no canal dela ou escolha uma da lista.
admin-ended = A partida foi encerrada sem resultado.
admin-resigned-instead = A partida era sua, então contou como desistência.
admin-stranger-moved = Essa partida é contra alguém de outro servidor, então não posso encerrá-la. Ela sai deste servidor e continua na DM do membro daqui.
admin-role-is-everyone = Nunca menciono todo mundo. Escolha um cargo que seja opcional para os membros. Nada mudou.
admin-set-aside = Não consegui ler essa partida. Ela foi deixada de lado, e o canal está livre.
admin-too-many-channels = O máximo é de 25 canais permitidos. Nada mudou.
admin-last-channel = { $channel } é o único canal permitido, e uma lista vazia permite todos. Nada mudou. Indique o substituto com `allow` ou libere todos com `allow_all`.
admin-would-stay-allowed = Sem uma lista de canais permitidos, { $channel } continuaria liberado como os outros. Nada mudou. Indique os canais que você quer com `allow`.

admin-settings-title = **Configurações deste servidor**
admin-settings-any-channel = Canais para partidas: todos
admin-settings-channels = Canais para partidas: { $channels }
admin-settings-pace = Ritmo padrão: { $pace }
admin-settings-size = Tamanho padrão: { $size } × { $size }
admin-settings-rated =
    { $rated ->
        [yes] Ranqueadas: a menos que o desafio diga que não
       *[no] Ranqueadas: quando alguém pedir
    }
admin-settings-opening =
    { $dealt ->
        [yes] Abertura padrão: sorteada de uma lista de posições equilibradas
       *[no] Abertura padrão: livre, com o tabuleiro vazio
    }
admin-settings-threads-always = Tópicos: um para cada partida
admin-settings-threads-if-needed = Tópicos: a pedido, com o canal ocupado ou em partidas lentas contra o computador
admin-settings-strangers =
    { $allowed ->
        [yes] Partidas contra gente de outros servidores: aqui
       *[no] Partidas contra gente de outros servidores: só nas DMs dos membros
    }
admin-settings-role = Cargo a mencionar quando alguém busca rival: { $role }, no máximo uma vez a cada { $time }. Precisa ser um que eu possa mencionar.
admin-settings-no-role = Cargo a mencionar quando alguém busca rival: nenhum
admin-settings-language = Idioma das mensagens públicas: { $language }
admin-settings-language-auto = Idioma das mensagens públicas: o de quem cria a partida ou o torneio
admin-settings-footer = -# Para mudar algo, inclua a opção, como em `/admin settings pace:8h`.

permission-view = Ver canal
permission-send = Enviar mensagens
permission-attach = Anexar arquivos
permission-history = Ver histórico de mensagens
permission-create-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos
permission-in-list = **{ $name }**

check-complete = Tenho todas as permissões de que preciso neste canal.
check-lacking = Neste canal, me falta:
check-view = - **{ permission-view }**: sem ela, não dá para jogar.
check-send = - **{ permission-send }**: sem ela, não posso postar tabuleiros.
check-attach = - **{ permission-attach }**: sem ela, os tabuleiros saem em texto.
check-history = - **{ permission-history }**: sem ela, não percebo se um tabuleiro for apagado enquanto estou offline.
check-create-threads = - **{ permission-create-threads }**: sem ela, o canal só comporta uma partida por vez, e nenhum torneio.
check-send-in-threads = - **{ permission-send-in-threads }**: sem ela, não dá para jogar em tópicos.
