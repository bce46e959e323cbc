display_information:
  name: Noorle
  description: Ask a Noorle agent, and approve what it does, in a thread
features:
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Noorle
    always_online: true
oauth_config:
  scopes:
    bot:
    - app_mentions:read
    - channels:history
    - channels:read
    - chat:write
    - files:read
    - files:write
    - groups:history
    - im:history
    - mpim:history
    - reactions:write
    - usergroups:read
    - users:read
settings:
  event_subscriptions:
    bot_events:
    - app_home_opened
    - app_mention
    - app_uninstalled
    - message.channels
    - message.groups
    - message.im
    - message.mpim
    - tokens_revoked
  interactivity:
    is_enabled: true
  org_deploy_enabled: false
  socket_mode_enabled: true
  token_rotation_enabled: false
