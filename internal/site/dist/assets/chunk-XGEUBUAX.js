//# allFunctionsCalledOnLoad
var r="breakthrough.draft.",n=new Map;function i(t){try{return n.get(t)??JSON.parse(sessionStorage.getItem(r+t)??"null")??void 0}catch{return}}function a(t,e){try{sessionStorage.setItem(r+t,JSON.stringify(e)),n.delete(t)}catch{n.set(t,e)}}function f(t,e){a(t,{...i(t),at:e})}export{i as a,a as b,f as c};
