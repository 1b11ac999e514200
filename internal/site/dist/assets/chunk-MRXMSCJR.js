//# allFunctionsCalledOnLoad
import{n as o}from"./chunk-HE2N6PZX.js";var e=o("position.view"),t=o("position.play");export{e as a,t as b};
