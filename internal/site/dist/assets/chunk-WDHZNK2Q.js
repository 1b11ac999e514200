//# allFunctionsCalledOnLoad
import{a as o}from"./chunk-GV4YERE6.js";import{Zd as t,t as e}from"./chunk-6NGWDYDK.js";var i="#/puzzles/home";function c({title:n,children:r}){return t(o,{title:n,back:{href:i,label:e("puzzle.home.back")},children:r})}export{i as a,c as b};
