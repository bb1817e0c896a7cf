settings-title = **Suas configurações**
settings-alerts-ping = Alertas: menção no canal
settings-alerts-dm = Alertas: DM, ou menção se suas DMs estiverem fechadas
settings-alerts-none = Alertas: nenhum
settings-language = Idioma: { $language }
settings-language-auto = Idioma: o mesmo do seu Discord
settings-zone = Fuso horário: `{ $zone }`
settings-zone-none = Fuso horário: não definido
settings-quiet-none = Horário de silêncio: nenhum
settings-quiet =
    Horário de silêncio: de { $start } até { $end } em `{ $zone }`
    -# Em novas partidas de 1 hora por turno ou mais, os alertas esperam ele acabar, e os relógios de 1 e de 8 horas ficam parados.
settings-challenges-nobody = Desafios: de ninguém
settings-challenges-anyone = Desafios: de qualquer pessoa
settings-challenges-blocked = Desafios: de qualquer pessoa, menos { $blocked }
settings-strangers-blocked = Rivais de outros servidores que você bloqueou: { $count }. Para desbloquear, aperte **Bloquear rival** de novo naquela partida.
settings-footer = -# Para mudar algo, inclua a opção, como em `/settings alerts`.

settings-zone-choice = { $zone } (agora { $time })
settings-quiet-incomplete = O horário de silêncio precisa de `quiet_from`, `quiet_until` e `timezone`. Nada mudou.
settings-unknown-zone = Não conheço esse fuso. Na lista que aparece ao digitar, escolha um que mostre a sua hora. Nada mudou.
settings-unsure-zone = Você quis dizer { $zones }? Escolha seu fuso na lista que aparece ao digitar. Nada mudou.
settings-quiet-too-long = Isso dá { $hours } horas de silêncio, e o máximo é { $most }. Use o formato de 24 horas, em que 11 da noite é 23. Nada mudou.

forget-confirm = Com isso, você desiste das partidas em andamento e sai dos torneios. Apago seu nome, configurações, histórico e ratings em todos os servidores, e seu nome some das partidas antigas de quem jogou com você. Não dá para desfazer.
forget-done = Pronto. Apaguei seus dados.
