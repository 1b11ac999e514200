//# allFunctionsCalledOnLoad
import{a}from"./chunk-A5A2DMMD.js";import"./chunk-6NGWDYDK.js";export{a as SettingsSheet};
