<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- The shim's packages. Each may use only some of those above it, so they form no cycle. -->
<import-control pkg="dev.cinderdeep">
    <allow pkg="(?!dev\.cinderdeep).*" regex="true"/>
    <allow pkg="dev.cinderdeep" local-only="true"/>

    <subpackage name="api"/>
    <subpackage name="paper"/>
    <subpackage name="bridge">
        <allow pkg="dev.cinderdeep.bridge"/>
    </subpackage>
    <subpackage name="server">
        <allow pkg="dev\.cinderdeep\.(paper|bridge)" regex="true"/>
    </subpackage>
    <subpackage name="service">
        <allow pkg="dev\.cinderdeep\.(api|bridge|server)" regex="true"/>
    </subpackage>
    <subpackage name="hooks">
        <allow pkg="dev\.cinderdeep\.(api|bridge|server|service|hooks)" regex="true"/>
    </subpackage>
    <subpackage name="world">
        <allow pkg="dev\.cinderdeep\.(bridge|server)" regex="true"/>
    </subpackage>
    <subpackage name="gates">
        <allow pkg="dev\.cinderdeep\.(bridge|server|world)" regex="true"/>
    </subpackage>
    <subpackage name="items">
        <allow pkg="dev\.cinderdeep\.(bridge|server|service)" regex="true"/>
    </subpackage>
    <subpackage name="ui">
        <allow pkg="dev\.cinderdeep\.(bridge|server|hooks|items)" regex="true"/>
    </subpackage>
    <subpackage name="rooms">
        <allow pkg="dev\.cinderdeep\.(paper|bridge|server|world|items)" regex="true"/>
    </subpackage>
    <subpackage name="players">
        <allow pkg="dev\.cinderdeep\.(paper|bridge|server|world|items|ui|rooms|players)" regex="true"/>
    </subpackage>
    <subpackage name="gear">
        <allow pkg="dev\.cinderdeep\.(bridge|server|world|items|rooms|players)" regex="true"/>
    </subpackage>
    <subpackage name="rewards">
        <allow pkg="dev\.cinderdeep\.(bridge|service|hooks|items|players)" regex="true"/>
    </subpackage>
    <subpackage name="workshop">
        <allow pkg="dev\.cinderdeep\.(bridge|server|world|items|players)" regex="true"/>
    </subpackage>
    <subpackage name="mobs">
        <allow pkg="dev\.cinderdeep\.(bridge|server|hooks|world|items|rooms|players)" regex="true"/>
    </subpackage>
    <subpackage name="openworld">
        <allow pkg="dev\.cinderdeep\.(paper|bridge|server|service|hooks|world|items)" regex="true"/>
    </subpackage>
    <subpackage name="combat">
        <allow pkg="dev\.cinderdeep\.(bridge|server|hooks|world|players|mobs|openworld)" regex="true"/>
    </subpackage>
    <subpackage name="elites">
        <allow pkg="dev\.cinderdeep\.(bridge|server|players|mobs|openworld|combat)" regex="true"/>
    </subpackage>
    <subpackage name="protection">
        <allow pkg="dev\.cinderdeep\.(bridge|server|world|items|ui|rooms|players|mobs|protection)" regex="true"/>
    </subpackage>
</import-control>
