<?xml version="1.0" encoding="UTF-8"?>
{%- macro button(id) %}
              <OfficeTab id="TabDefault">
                <Group id="{{ id }}Group">
                  <Label resid="name"/>
                  <Control xsi:type="Button" id="{{ id }}">
                    <Label resid="name"/>
                    <Supertip>
                      <Title resid="name"/>
                      <Description resid="{{ id }}Tip"/>
                    </Supertip>
                    <Icon>
                      {%- for size in (16, 32, 80) %}
                      <bt:Image size="{{ size }}" resid="icon{{ size }}"/>
                      {%- endfor %}
                    </Icon>
                    <Action xsi:type="ShowTaskpane">
                      <SourceLocation resid="pane"/>
                    </Action>
                  </Control>
                </Group>
              </OfficeTab>
{%- endmacro %}
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
           xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
           xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="MailApp">
  <Id>{{ id }}</Id>
  <Version>{{ version }}</Version>
  <ProviderName>Pre-send guard</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Guard"/>
  <Description DefaultValue="Says one sentence before Send when a draft conflicts with the matter's record."/>
  <IconUrl DefaultValue="{{ server }}/outlook/icon-64.png"/>
  <HighResolutionIconUrl DefaultValue="{{ server }}/outlook/icon-128.png"/>
  <SupportUrl DefaultValue="{{ server }}/"/>
  <AppDomains>
    <AppDomain>{{ server }}</AppDomain>
  </AppDomains>
  <Hosts>
    <Host Name="Mailbox"/>
  </Hosts>
  <Requirements>
    <Sets>
      <Set Name="Mailbox" MinVersion="1.1"/>
    </Sets>
  </Requirements>
  <FormSettings>
    <Form xsi:type="ItemRead">
      <DesktopSettings>
        <SourceLocation DefaultValue="{{ server }}/outlook/pane.html"/>
        <RequestedHeight>250</RequestedHeight>
      </DesktopSettings>
    </Form>
  </FormSettings>
  <Permissions>ReadWriteItem</Permissions>
  <Rule xsi:type="RuleCollection" Mode="Or">
    <Rule xsi:type="ItemIs" ItemType="Message" FormType="Read"/>
  </Rule>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/mailappversionoverrides" xsi:type="VersionOverridesV1_0">
    <VersionOverrides xmlns="http://schemas.microsoft.com/office/mailappversionoverrides/1.1"
                      xsi:type="VersionOverridesV1_1">
      <Requirements>
        <bt:Sets DefaultMinVersion="1.12">
          <bt:Set Name="Mailbox"/>
        </bt:Sets>
      </Requirements>
      <Hosts>
        <Host xsi:type="MailHost">
          <Runtimes>
            <Runtime resid="runtime">
              <Override type="javascript" resid="script"/>
            </Runtime>
          </Runtimes>
          <DesktopFormFactor>
            <SupportsSharedFolders>true</SupportsSharedFolders>
            <FunctionFile resid="runtime"/>
            <ExtensionPoint xsi:type="MessageComposeCommandSurface">{{ button(pane_button) }}
            </ExtensionPoint>
            <ExtensionPoint xsi:type="MessageReadCommandSurface">{{ button("recordPane") }}
            </ExtensionPoint>
            <ExtensionPoint xsi:type="LaunchEvent">
              <LaunchEvents>
                <LaunchEvent Type="OnMessageSend" FunctionName="onMessageSend" SendMode="{{ send_mode }}"/>
                <LaunchEvent Type="OnMessageAttachmentsChanged" FunctionName="onDraftChanged"/>
                <LaunchEvent Type="OnMessageRecipientsChanged" FunctionName="onDraftChanged"/>
              </LaunchEvents>
              <SourceLocation resid="runtime"/>
            </ExtensionPoint>
          </DesktopFormFactor>
        </Host>
      </Hosts>
      <Resources>
        <bt:Images>
          {%- for size in (16, 32, 80) %}
          <bt:Image id="icon{{ size }}" DefaultValue="{{ server }}/outlook/icon-{{ size }}.png"/>
          {%- endfor %}
        </bt:Images>
        <bt:Urls>
          <bt:Url id="runtime" DefaultValue="{{ server }}/outlook/runtime.html"/>
          <bt:Url id="script" DefaultValue="{{ server }}/outlook/guard.js"/>
          <bt:Url id="pane" DefaultValue="{{ server }}/outlook/pane.html"/>
        </bt:Urls>
        <bt:ShortStrings>
          <bt:String id="name" DefaultValue="Guard"/>
        </bt:ShortStrings>
        <bt:LongStrings>
          <bt:String id="{{ pane_button }}Tip" DefaultValue="Which matter this is, and what the guard has to say about it."/>
          <bt:String id="recordPaneTip" DefaultValue="Record an instruction in this message for its matter."/>
        </bt:LongStrings>
      </Resources>
      <WebApplicationInfo>
        <Id>{{ client_id }}</Id>
        <Resource>{{ application_uri }}</Resource>
        <Scopes>
          <Scope>openid</Scope>
          <Scope>profile</Scope>
        </Scopes>
      </WebApplicationInfo>
    </VersionOverrides>
  </VersionOverrides>
</OfficeApp>
